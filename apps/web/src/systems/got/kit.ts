export { kitByWeapon as kitOf } from '../../figures/kit'
