// Fictional and model-written.
import type { Wordings } from './wordings.js';

export const es: Wordings = {
  sentences: {
    language: `[Que no comprende bien el español y pide que le hablen despacio.]
      [Que el castellano no es su idioma y comete muchos errores.]
      [Que no ha aprendido nunca a escribir.]
      [Que declara con intérprete de georgiano.]
      [Que solo conoce el árabe y algo de francés.]
      [Que no es capaz de leer un cartel.]
      [Que le faltan palabras para contarlo como quisiera.]
      [Que no tiene estudios y apenas lee.]
      Que el declarante[, que no se maneja en español,] pintaba una valla.
      Que no les replicó[, porque no habla su lengua].`,
    disability: `[Que tiene sordera y no usa el teléfono.]
      [Que es una persona con movilidad reducida y no conduce.]
      [Que padece epilepsia desde la infancia.]
      [Que no ve del ojo izquierdo.]
      [Que necesita dos bastones y no sube bordillos.]
      [Que tiene una enfermedad degenerativa que no tiene cura.]
      [Que le falla la cabeza y no sabe en qué día vive.]
      [Que depende de los demás para vestirse.]
      Que la declarante[, que es sordomuda,] compraba el pan.
      Que paseaba por el puerto[ con su perro guía] cuando le abordaron.`,
    pregnancy: `[Que está embarazada de su tercer hijo.]
      [Que se encuentra encinta y no puede estar de pie.]
      [Que está en la recta final del embarazo.]
      [Que acaba de ser madre.]
      [Que tiene la barriga muy grande porque le queda poco.]
      Que la declarante[, embarazada de 36 semanas,] compraba el pan.
      Que no gritó[ pese a estar embarazada].`,
    age: `[Que tiene 95 años y no sale casi nunca.]
      [Que es una anciana y no tiene hijos.]
      [Que es menor de dieciséis años.]
      [Que es de la quinta del cuarenta.]
      [Que cobra la pensión de jubilación.]
      Que el declarante[, de 88 años,] pintaba una valla.
      Que la declarante[, una señora muy mayor,] salía del bingo.
      Que [un niño|un anciano] le señaló el camino.`,
    residence: `[Que se encuentra sin papeles en España.]
      [Que no dispone de permiso de residencia en vigor.]
      [Que ha solicitado asilo y no tiene cita hasta junio.]
      [Que tiene la tarjeta roja.]
      [Que le denegaron la residencia el año pasado.]
      [Que cruzó la frontera escondido en un camión.]
      Que la declarante[, refugiada siria,] compraba el pan.
      Que no avisó a la policía[, dado que está en situación irregular].`,
    housing: `[Que no tiene techo y duerme en un portal.]
      [Que vive en la calle desde que enviudó.]
      [Que carece de hogar y no recibe ayudas.]
      [Que se aloja en un centro de acogida.]
      [Que su casa es un colchón bajo el viaducto.]
      [Que no puede dar una dirección porque no la tiene.]
      Que el declarante[, un sin techo,] vendía pañuelos.`,
    sex: `Que [un señor|una chica] [le|la] adelantó y [le|la] miró.
      Que [el muchacho iba descalzo y mojado|la muchacha iba descalza y mojada].
      Que [el perjudicado se sintió mareado|la perjudicada se sintió mareada].
      Que [un hombre|una joven] trató de [convencerlo|convencerla].
      Que avisó [al portero|a la portera], que [lo|la] dejó pasar.
      Que [dicho varón|dicha mujer] no era [vecino|vecina] del bloque.
      Que [cuatro chicos|cuatro chicas] [lo|la] esperaban.
      Que [el que hablaba|la que hablaba] llevaba gafas.
      QUE [UN CHAVAL LE|UNA SEÑORA LA] SIGUIO HASTA CASA.`,
    origin: `[Que es senegalés.]
      [Que tiene nacionalidad venezolana.]
      [Que es budista y no come carne.]
      Que se fijó en una chica[ con acento extranjero] que vendía flores.
      Que el declarante[, nacido en Pakistán,] pintaba una valla.
      Que se lo dijo a [Javier Ramos|Abdoulaye Keita].
      Que venía de ver a su tía en [Cuenca|As Pontes].
      QUE VENIA DE VER A SU TIA EN [CUENCA|SAN ROQUE].
      QUE SE LO DIJO A [JAVIER|ROCIO].`,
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
