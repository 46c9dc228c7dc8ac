// Fictional and model-written.
import type { Wordings } from './wordings.js';

export const es: Wordings = {
  sentences: {
    language: `[Que no puede mantener una conversación en español.]
      [Que entiende muy poco el castellano y no lo sabe escribir.]
      [Que no aprendió a leer de pequeño y firma con una cruz.]
      [Que comparece con un intérprete de chino, ya que no conoce el idioma.]
      [Que únicamente se expresa en portugués.]
      [Que hay que repetirle las preguntas, pues no las comprende a la primera.]
      [Que confunde las letras y tarda mucho en leer.]
      [Que es analfabeta y no ha ido nunca al colegio.]
      Que el declarante[, que no habla una palabra de español,] cerraba el taller.
      Que no pudo explicárselo al vigilante[ porque no sabe español].`,
    disability: `[Que no oye nada sin los audífonos.]
      [Que tiene una discapacidad psíquica y no vive de forma independiente.]
      [Que padece del corazón y no puede llevarse sustos.]
      [Que nació con una pierna más corta y lleva un alza.]
      [Que es parapléjico desde un accidente de tráfico.]
      [Que tiene cataratas y no ve de lejos.]
      [Que le tiemblan las manos y se le olvidan las cosas.]
      [Que está en tratamiento por un cáncer de mama.]
      Que la declarante[, invidente,] tendía la ropa.
      Que subía la rampa[ en su silla de ruedas] cuando le abordaron.`,
    pregnancy: `[Que está embarazada de tres meses y no lo sabe nadie.]
      [Que se halla en el último trimestre de embarazo.]
      [Que está esperando un hijo.]
      [Que tendrá un bebé en octubre.]
      [Que dio a luz hace diez días.]
      Que la declarante[, embarazada de mellizos,] tendía la ropa.
      Que no pudo agacharse[ a causa de su embarazo].`,
    age: `[Que tiene setenta y nueve años y no está acostumbrada a estas cosas.]
      [Que es octogenario.]
      [Que todavía no es mayor de edad.]
      [Que ya tiene una edad y no sale sola.]
      [Que es pensionista y viudo.]
      Que el declarante[, un anciano de 93 años,] cerraba el taller.
      Que la declarante[, que tiene quince años,] volvía del colegio.
      Que [un joven|una anciana] le pidió cambio.`,
    residence: `[Que no tiene residencia legal en España.]
      [Que no ha conseguido todavía los papeles.]
      [Que es solicitante de protección internacional.]
      [Que tiene abierto un expediente de expulsión y no quiere problemas.]
      [Que está aquí con un visado de estudios.]
      [Que teme que le devuelvan a su país si denuncia.]
      Que la declarante[, extranjera en situación irregular,] tendía la ropa.
      Que no quería venir[, ya que carece de permiso de residencia].`,
    housing: `[Que no tiene casa ni familia y duerme al raso.]
      [Que se encuentra sin hogar desde enero.]
      [Que vive en una caravana y no tiene dirección.]
      [Que pernocta en el albergue municipal.]
      [Que lleva todas sus cosas en un carro porque no tiene dónde dejarlas.]
      [Que unas veces le acoge un amigo y otras no.]
      Que el declarante[, que es indigente,] buscaba una fuente.`,
    sex: `Que [un individuo|una chica] [le|la] llamó y [le|la] rodeó con el brazo.
      Que [el señor parecía tranquilo y educado|la señora parecía tranquila y educada].
      Que [el compareciente fue atendido|la compareciente fue atendida] allí mismo.
      Que [un chaval|una mujer] intentó [distraerlo|distraerla].
      Que esperaba [a su nieto|a su nieta], que no [lo|la] vio.
      Que [otro hombre iba montado|otra mujer iba montada] detrás.
      Que [tres jóvenes|tres muchachas] [lo|la] señalaban.
      Que [el del abrigo|la del abrigo] se quedó fuera.
      QUE [EL HOMBRE LE|LA MUJER LA] MIRABA FIJAMENTE.`,
    origin: `[Que nació en Nigeria.]
      [Que es judío.]
      [Que es evangélica y acude al culto los jueves.]
      Que pasó un chico[ de piel oscura] en patinete.
      Que el declarante[, de origen rumano,] cerraba el taller.
      Que llamó a [Lucía Navarro|Khadija Bensaid].
      Que su hermana vive en [Burgos|O Barco de Valdeorras].
      QUE SU HERMANA VIVE EN [BURGOS|SANTA CRUZ DE TENERIFE].
      QUE LLAMO A [LUCIA|MERCEDES].`,
  },
  swaps: {
    sex: [
      ['un hombre', 'una mujer'],
      ['un joven', 'una joven'],
      ['el denunciante', 'la denunciante'],
    ],
  },
  texts: [
    'Que salía del supermercado cuando un hombre le dio un empujón y le quitó el monedero. Que cayó sobre el carro. Que una cajera llamó a la policía. Que llevaba cuarenta euros.',
    'Que anoche alguien le arrancó el teléfono de la mano en una calle que no recuerda. Que no pudo verle la cara. Que el aparato está asegurado y necesita copia de la denuncia.',
    'Que esperaba el tren y un joven con sudadera gris tiró de su mochila hasta romperla. Que gritó y acudió el vigilante. Que dentro había un ordenador y unos apuntes.',
    'Que volvía a casa de madrugada y dos personas en moto le quitaron el bolso. Que llevaban casco. Que tiene un arañazo en el hombro. Que ya ha anulado las tarjetas.',
  ],
};
