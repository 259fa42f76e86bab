import { expect, it, onTestFinished } from 'vitest'
import { menuTemplate } from '../../src/main/menu'

it.each([
  ['darwin', ['Ширма', 'Файл', 'Правка', 'Вид', 'Окно', 'Справка'], 'Ширма'],
  ['win32', ['Файл', 'Правка', 'Вид', 'Справка'], 'Файл'],
])('has the menus that %s expects, and one way to quit', (value, labels, quitIn) => {
  const real = Object.getOwnPropertyDescriptor(process, 'platform')!
  onTestFinished(() => void Object.defineProperty(process, 'platform', real))
  Object.defineProperty(process, 'platform', { value })
  const menus = menuTemplate('ru', () => {})
  expect(menus.map(({ label }) => label)).toEqual(labels)
  const quitting = menus.filter(({ submenu }) => submenu.some(({ role }) => role === 'quit'))
  expect(quitting.map(({ label }) => label)).toEqual([quitIn])
})
