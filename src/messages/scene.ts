import { text, type Localised } from './text'

/** Why a change to the things on the scene is refused. */
export const sceneMessages = {
  thing: text('thing that can be put on the scene', 'объекта для сцены'),
  deck: text('deck', 'колоды'),
  noThing: text('That thing is no longer on the scene.', 'Этого объекта больше нет на сцене.'),
  notCarried: (name: Localised): Localised =>
    text(
      `${name.en} belongs to the scene, and nobody can carry it.`,
      `«${name.ru}» относится к сцене, а не к персонажу.`,
    ),
  whichThing: (action: Localised): Localised =>
    text(
      `${action.en} could be meant for a secret thing or an open one. Take it from that thing’s ⋯ menu.`,
      `Действие «${action.ru}» есть и у тайного объекта, и у открытого. Выберите его в меню ⋯ нужного объекта.`,
    ),
  alwaysThere: (name: Localised): Localised =>
    text(
      `The rules always have ${name.en} on the scene, so it cannot be removed.`,
      `По правилам «${name.ru}» всегда на сцене, убрать этот объект нельзя.`,
    ),
}
