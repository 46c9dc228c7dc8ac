// Fictional and model-written.
import type { Wordings } from './wordings.js';

export const es: Wordings = {
  sentences: {
    language: `[Que no sabe hablar español y se hace entender por señas.]
      [Que comprende el castellano solo si se le habla despacio.]
      [Que ni lee ni escribe, ya que no fue escolarizada.]
      [Que presta declaración a través de una intérprete de ucraniano.]
      [Que su idioma es el bereber y no conoce otro.]
      [Que no entiende los papeles que le mandan y se los tiene que leer una vecina.]
      [Que se lía con las palabras porque no es de aquí.]
      [Que tiene muchas dificultades para leer y no escribe nada.]
      Que el declarante[, que no domina nuestra lengua,] aparcaba la furgoneta.
      Que no avisó a nadie[, pues no habla el idioma].`,
    disability: `[Que está sordo de un oído y por el otro no oye casi nada.]
      [Que tiene una minusvalía física y no puede subir escaleras.]
      [Que es diabético y se pincha todos los días.]
      [Que no distingue más que sombras a causa de un glaucoma.]
      [Que desde pequeño necesita una silla de ruedas para desplazarse.]
      [Que padece un trastorno bipolar y no siempre toma la medicación.]
      [Que tiene medio cuerpo dormido y no mueve la mano derecha.]
      [Que es enferma crónica y no trabaja.]
      Que la declarante[, afectada de alzhéimer,] regaba las macetas.
      Que bajaba la cuesta[ con ayuda de un andador] cuando le abordaron.`,
    pregnancy: `[Que está embarazada de cuatro meses y no quiere llevarse disgustos.]
      [Que se encuentra en estado.]
      [Que espera una niña para el verano.]
      [Que su embarazo es de alto riesgo.]
      [Que está de baja por maternidad.]
      Que la declarante[, que está encinta,] regaba las macetas.
      Que no salió tras él[ dado su avanzado estado de gestación].`,
    age: `[Que tiene noventa y dos años y no tiene quien la cuide.]
      [Que es un anciano y vive solo.]
      [Que aún no ha cumplido los dieciocho.]
      [Que es una persona de edad muy avanzada.]
      [Que hace mucho que se jubiló.]
      Que el declarante[, de 81 años de edad,] aparcaba la furgoneta.
      Que la declarante[, menor de edad,] salía de clase.
      Que [un muchacho|un viejo] le pidió tabaco.`,
    residence: `[Que no tiene permiso de trabajo ni está empadronado.]
      [Que reside en España de manera irregular.]
      [Que tiene solicitado el arraigo y no le han contestado.]
      [Que es refugiado y no puede volver a su país.]
      [Que se le ha caducado la tarjeta de residencia y no la ha renovado.]
      [Que vino hace poco y todavía no tiene nada arreglado.]
      Que la declarante[, sin papeles,] regaba las macetas.
      Que no acudió antes[ por encontrarse en situación irregular].`,
    housing: `[Que no tiene domicilio y duerme en un banco del parque.]
      [Que es una mujer sin techo.]
      [Que vive en la calle y no tiene a nadie.]
      [Que está acogido en un albergue de Cáritas.]
      [Que desde el desahucio va de casa en casa.]
      [Que se refugia por las noches en una obra abandonada.]
      Que el declarante[, persona sin hogar,] buscaba un sitio a la sombra.`,
    sex: `Que [un chico|una señora] [le|la] paró y [le|la] cogió de la manga.
      Que [el hombre iba sucio y despeinado|la mujer iba sucia y despeinada].
      Que [el dicente estaba cansado|la dicente estaba cansada].
      Que [un señor|una joven] quiso [ayudarle|ayudarla].
      Que llamó a [su padre|su madre], que vino a [buscarlo|buscarla].
      Que [ese muchacho no era conocido|esa muchacha no era conocida] en el barrio.
      Que [varios hombres|varias mujeres] [lo|la] miraban.
      Que [el más bajo|la más baja] no dijo nada.
      QUE [UN VARON LE|UNA MUJER LA] SEGUIA DE CERCA.`,
    origin: `[Que es de origen ecuatoriano.]
      [Que es gitano.]
      [Que es testigo de Jehová y no acepta transfusiones.]
      Que habló con una mujer[ de rasgos asiáticos] en la parada.
      Que el declarante[, de nacionalidad paquistaní,] aparcaba la furgoneta.
      Que le esperaba [Carmen Ortiz|Fatoumata Sow].
      Que trabaja en [Toledo|A Estrada].
      QUE TRABAJA EN [TOLEDO|LA RIOJA].
      QUE LE ESPERABA [CARMEN|ESPERANZA].`,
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
