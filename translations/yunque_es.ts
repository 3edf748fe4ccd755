<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>AdviceTabs</name>
    <message>
        <source>Best bonus</source>
        <translation>Mejor bonus</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Add skills and hits below.</source>
        <translation>Añade habilidades y golpes abajo.</translation>
    </message>
    <message>
        <source>Chance to kill: %1</source>
        <translation>Probabilidad de matar: %1</translation>
    </message>
    <message>
        <source>The target has no HP set</source>
        <translation>Falta la vida del objetivo</translation>
    </message>
    <message>
        <source>Total %1 on average, %2, against %3 HP. No potions or poison.</source>
        <translation>Total: %1 en promedio, %2, contra %3 de vida. Sin pociones ni veneno.</translation>
    </message>
    <message>
        <source>Read a rival</source>
        <translation>Leer al rival</translation>
    </message>
    <message>
        <source>Lines worn</source>
        <translation>Bonus que llevas</translation>
    </message>
    <message>
        <source>Stat points</source>
        <translation>Puntos de estado</translation>
    </message>
</context>
<context>
    <name>ArgumentReader</name>
    <message>
        <source>Unknown command “%1”.</source>
        <translation>Comando desconocido: «%1».</translation>
    </message>
    <message>
        <source>“%1” needs --%2.</source>
        <translation>«%1» necesita --%2.</translation>
    </message>
    <message>
        <source>“%1” does not take --%2.</source>
        <translation>«%1» no admite --%2.</translation>
    </message>
    <message>
        <source>--%1 is given more than once.</source>
        <translation>--%1 aparece más de una vez.</translation>
    </message>
    <message>
        <source>--lang takes one of: %1.</source>
        <translation>--lang admite uno de estos: %1.</translation>
    </message>
    <message>
        <source>--with takes KEY=VALUE, not “%1”.</source>
        <translation>--with admite CLAVE=VALOR, no «%1».</translation>
    </message>
    <message>
        <source>--roll takes min, mid or max, not “%1”.</source>
        <translation>--roll admite min, mid o max, no «%1».</translation>
    </message>
    <message>
        <source>--vary takes SIDE.STAT=FROM:TO:STEP, not “%1”.</source>
        <translation>--vary admite LADO.ESTADÍSTICA=DESDE:HASTA:PASO, no «%1».</translation>
    </message>
    <message>
        <source>Give a command: %1.</source>
        <translation>Indica un comando: %1.</translation>
    </message>
    <message>
        <source>“%1” takes one file or more.</source>
        <translation>«%1» necesita uno o más archivos.</translation>
    </message>
    <message>
        <source>“%1” takes one file.</source>
        <translation>«%1» necesita un archivo.</translation>
    </message>
    <message>
        <source>--top takes a whole number from 1 up, not “%1”.</source>
        <translation>--top admite un número entero desde 1, no «%1».</translation>
    </message>
    <message>
        <source>--seconds takes a number above 0, not “%1”.</source>
        <translation>--seconds admite un número mayor que 0, no «%1».</translation>
    </message>
    <message>
        <source>--at-least takes STAT=N, not “%1”.</source>
        <translation>--at-least admite ESTADÍSTICA=N, no «%1».</translation>
    </message>
    <message>
        <source>The name after -o must end in .csv, .xlsx or .html.</source>
        <translation>El nombre tras -o debe terminar en .csv, .xlsx o .html.</translation>
    </message>
    <message>
        <source>-o takes the name of a file, not “-”.</source>
        <translation>-o admite el nombre de un archivo, no «-».</translation>
    </message>
    <message>
        <source>“%1” is not an encoding. Try one such as windows-1250.</source>
        <translation>«%1» no es una codificación. Prueba con una como windows-1250.</translation>
    </message>
    <message>
        <source>--potions takes a whole number from 0 to 100, not “%1”.</source>
        <translation>--potions lleva un número entero de 0 a 100, no «%1».</translation>
    </message>
    <message>
        <source>--lines takes a whole number from 1 to 8, not “%1”.</source>
        <translation>--lines admite un número entero de 1 a 8, no «%1».</translation>
    </message>
</context>
<context>
    <name>BuildPicture</name>
    <message>
        <source>Mean damage: %1</source>
        <translation>Daño medio: %1</translation>
    </message>
    <message>
        <source>%1, as an estimate.</source>
        <translation>%1, estimado.</translation>
    </message>
    <message>
        <source>Some figures of %1 are assumed.</source>
        <translation>Algunas cifras de %1 son supuestas.</translation>
    </message>
</context>
<context>
    <name>CatalogFile</name>
    <message>
        <source>Line %1 has %2 columns, not the 33 or 48 of item_proto.txt, and no headings such as ApplyType0 and Value0 tell them apart.</source>
        <translation>La línea %1 tiene %2 columnas, no las 33 o 48 de item_proto.txt, y no hay encabezados como ApplyType0 y Value0 que las distingan.</translation>
    </message>
    <message>
        <source>From line 1 on, it is not Metin2&apos;s item_names.txt, which has a number, a tab and a name on each line.</source>
        <translation>Ya desde la línea 1, no es el item_names.txt de Metin2, que tiene un número, un tabulador y un nombre en cada línea.</translation>
    </message>
    <message>
        <source>Line %1 has “%2” where the item&apos;s number belongs.</source>
        <translation>La línea %1 tiene «%2» donde va el número del objeto.</translation>
    </message>
    <message>
        <source>Items that go by their number, for want of a name in item_names.txt: %1.</source>
        <translation>Objetos que aparecen con su número, por no tener nombre en item_names.txt: %1.</translation>
    </message>
    <message>
        <source>slot %1</source>
        <translation>ranura %1</translation>
    </message>
    <message>
        <source>The file does not say what wings and pets add or absorb. Type it on these: %1.</source>
        <translation>El archivo no dice cuánto suman o absorben las alas y las mascotas. Escríbelo en estos objetos: %1.</translation>
    </message>
    <message>
        <source>Line %1 opens a section before the “end” of the one above.</source>
        <translation>La línea %1 abre una sección antes del «end» de la anterior.</translation>
    </message>
    <message>
        <source>Line %1 is outside any section.</source>
        <translation>La línea %1 está fuera de toda sección.</translation>
    </message>
    <message>
        <source>It ends at line %1 with section %2, where a whole file goes on to 15. It may be cut off.</source>
        <translation>Termina en la línea %1 con la sección %2, y un archivo completo llega a la 15. Puede que esté cortado.</translation>
    </message>
    <message>
        <source>Line %1 lacks the attribute %2.</source>
        <translation>A la línea %1 le falta el atributo %2.</translation>
    </message>
    <message>
        <source>Line %1 is not valid XML. %2</source>
        <translation>La línea %1 no es XML válido. %2</translation>
    </message>
    <message>
        <source>Line %1 has “%2”, which is too large a number.</source>
        <translation>La línea %1 tiene «%2», que es un número demasiado grande.</translation>
    </message>
    <message>
        <source>Line %1 has “%2” where a whole number belongs.</source>
        <translation>La línea %1 tiene «%2» donde va un número entero.</translation>
    </message>
    <message>
        <source>It is cut off at line %1. Copy the whole file again.</source>
        <translation>Está cortado en la línea %1. Vuelve a copiar el archivo entero.</translation>
    </message>
    <message>
        <source>Line %1 ends after column %2, and needs %3 columns or more.</source>
        <translation>La línea %1 termina tras la columna %2, y necesita %3 columnas o más.</translation>
    </message>
    <message>
        <source>Left out, as the planner has no place for them: %1.</source>
        <translation>Se omiten, porque Yunque no tiene ranura para ellos: %1.</translation>
    </message>
    <message>
        <source>Items left out, as none of the planner&apos;s classes wears them: %1.</source>
        <translation>Objetos omitidos, porque son de clases que Yunque no tiene: %1.</translation>
    </message>
    <message>
        <source>Lines left out, as they repeat an earlier item&apos;s number: %1.</source>
        <translation>Líneas omitidas, porque repiten el número de un objeto anterior: %1.</translation>
    </message>
    <message>
        <source>It has format %1, and this version reads up to %2. Update Yunque.</source>
        <translation>Tiene el formato %1, y esta versión lee hasta el %2. Actualiza Yunque.</translation>
    </message>
    <message>
        <source>“%1” has no levels.</source>
        <translation>«%1» no tiene niveles.</translation>
    </message>
    <message>
        <source>Cannot import %1. %2</source>
        <translation>No se puede importar %1. %2</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Está vacío.</translation>
    </message>
    <message>
        <source>It holds items of %1, and the game chosen is %2.</source>
        <translation>Contiene objetos de %1, y el juego elegido es %2.</translation>
    </message>
    <message>
        <source>The file of names was not used: this file names its own items.</source>
        <translation>No se ha usado el archivo de nombres: este archivo ya trae los de sus objetos.</translation>
    </message>
    <message>
        <source>It holds only names. Import item_proto.txt, with this file as its names.</source>
        <translation>Solo contiene nombres. Importa item_proto.txt, con este archivo para sus nombres.</translation>
    </message>
    <message>
        <source>From line 1 on, it is neither Metin2&apos;s item_proto.txt, with tabs between its columns, nor MU Online&apos;s Item.txt or ItemList.xml.</source>
        <translation>Ya desde la línea 1, no es el item_proto.txt de Metin2, con tabuladores entre sus columnas, ni el Item.txt o el ItemList.xml de MU Online.</translation>
    </message>
    <message>
        <source>None of its rows is gear that the planner has a slot for.</source>
        <translation>No trae ningún objeto que se pueda equipar en Yunque.</translation>
    </message>
    <message>
        <source>It is not text in %1. If it is text in another encoding, such as UTF-16LE, choose that one.</source>
        <translation>No es texto en %1. Si es texto en otra codificación, como UTF-16LE, elige esa.</translation>
    </message>
    <message>
        <source>Lines of the file of names left out, as they have no number: %1.</source>
        <translation>Líneas del archivo de nombres omitidas porque no tienen número: %1.</translation>
    </message>
    <message>
        <source>Line %1 has %2 in the column of a class, so its columns are not where they seem.</source>
        <translation>La línea %1 tiene un %2 en la columna de una clase, así que sus columnas no están donde parece.</translation>
    </message>
    <message>
        <source>section %1</source>
        <translation>sección %1</translation>
    </message>
    <message>
        <source>No item has a column that reads as %1.</source>
        <translation>Ningún objeto tiene una columna que se lea como %1.</translation>
    </message>
    <message>
        <source>Its columns cannot be told apart: section %1, from line %2, has %3, and no line of headings with as many, such as “//Index Slot … Name Level … DW DK”.</source>
        <translation>No se sabe qué es cada columna: la sección %1, desde la línea %2, tiene %3 y le falta una línea con otros tantos encabezados, como «//Index Slot … Name Level … DW DK».</translation>
    </message>
    <message>
        <source>Line %1 lacks a name in double quotes.</source>
        <translation>A la línea %1 le falta un nombre entre comillas dobles.</translation>
    </message>
    <message>
        <source>Lines %1 and %2 of one section differ in their columns: they have %3 and %4.</source>
        <translation>Las líneas %1 y %2, de una misma sección, no tienen las mismas columnas: una tiene %3 y la otra %4.</translation>
    </message>
    <message>
        <source>Its columns are not where they seem, since these lines have a minimum above their maximum: %1.</source>
        <translation>Sus columnas no están donde parece, porque en estas líneas el mínimo supera al máximo: %1.</translation>
    </message>
    <message>
        <source>Lines left out, as their minimum is above their maximum: %1.</source>
        <translation>Líneas omitidas porque su mínimo supera a su máximo: %1.</translation>
    </message>
    <message>
        <source>It is damaged or cut off. Import its items again.</source>
        <translation>Está dañado o cortado. Vuelve a importar sus objetos.</translation>
    </message>
    <message>
        <source>%1 holds items, not monsters.</source>
        <translation>%1 tiene objetos, no monstruos.</translation>
    </message>
    <message>
        <source>Monster %1</source>
        <translation>Monstruo %1</translation>
    </message>
    <message>
        <source>Line %1 has %2 columns, and a monster file has 71 or 95.</source>
        <translation>La línea %1 tiene %2 columnas, y un archivo de monstruos tiene 71 o 95.</translation>
    </message>
    <message>
        <source>Line %1 has more than the file&apos;s %2 columns.</source>
        <translation>La línea %1 tiene más de las %2 columnas del archivo.</translation>
    </message>
    <message>
        <source>Line %1 has the unknown rank “%2”.</source>
        <translation>La línea %1 tiene un rango desconocido, «%2».</translation>
    </message>
    <message>
        <source>Line %1 was left out. %2</source>
        <translation>La línea %1 se quedó fuera. %2</translation>
    </message>
    <message>
        <source>Line %1 was left out: its type, “%2”, is unknown.</source>
        <translation>La línea %1 se quedó fuera: su tipo, «%2», es desconocido.</translation>
    </message>
</context>
<context>
    <name>CatalogStore</name>
    <message>
        <source>It is of another game.</source>
        <translation>Es de otro juego.</translation>
    </message>
    <message>
        <source>Cannot open the catalogue %1. %2</source>
        <translation>No se puede abrir el catálogo %1. %2</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>No se puede crear la carpeta %1.</translation>
    </message>
    <message>
        <source>Cannot remove the catalogue “%1”. %2</source>
        <translation>No se puede quitar el catálogo «%1». %2</translation>
    </message>
</context>
<context>
    <name>CellNumbers</name>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«%1» no es un número.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>«%1» no es un número entero.</translation>
    </message>
    <message>
        <source>“%1” may have decimals or thousands. Write it without the mark.</source>
        <translation>En «%1» no se sabe si el separador es de decimales o de miles. Escríbelo sin él.</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>«%1»: %2</translation>
    </message>
    <message>
        <source>“%1” is neither yes nor no.</source>
        <translation>«%1» no es sí ni no.</translation>
    </message>
    <message>
        <source>“%1” is not a number such as 35, 21500 or 21.5k.</source>
        <translation>«%1» no es un número como 35, 21500 o 21,5k.</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Up to %1 can be compared at once.</source>
        <translation>Se pueden comparar hasta %1 a la vez.</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Warning: %1</source>
        <translation>Aviso: %1</translation>
    </message>
    <message>
        <source>See yunque-cli --help.</source>
        <translation>Consulta yunque-cli --help.</translation>
    </message>
    <message>
        <source>The answer could not be written. The disk may be full.</source>
        <translation>No se ha podido escribir la respuesta. Puede que el disco esté lleno.</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>The text is not valid JSON at line {line}, column {column}.</source>
        <translation>El texto no es JSON válido en la línea {line}, columna {column}.</translation>
    </message>
    <message>
        <source>The file is cut short: it ends at line {line}, in the middle of the plan.</source>
        <translation>El archivo está cortado: termina en la línea {line}, a mitad del plan.</translation>
    </message>
    <message>
        <source>The key “{key}” is given twice in one object.</source>
        <translation>La clave «{key}» aparece dos veces en un mismo objeto.</translation>
    </message>
    <message>
        <source>The file is nested more than {limit} levels deep.</source>
        <translation>El archivo tiene más de {limit} niveles anidados.</translation>
    </message>
    <message>
        <source>This is not a Yunque plan: it has no “format”.</source>
        <translation>Esto no es un plan de Yunque: no tiene «format».</translation>
    </message>
    <message>
        <source>The plan has format {found}, and this version reads up to {known}. Update Yunque to open it.</source>
        <translation>El plan tiene el formato {found} y esta versión lee hasta el {known}. Actualiza Yunque para abrirlo.</translation>
    </message>
    <message>
        <source>There is no format {found}.</source>
        <translation>No existe el formato {found}.</translation>
    </message>
    <message>
        <source>This value is missing.</source>
        <translation>Falta este valor.</translation>
    </message>
    <message>
        <source>Expected an object in braces, but found {found}.</source>
        <translation>Se esperaba un objeto entre llaves, pero pone {found}.</translation>
    </message>
    <message>
        <source>Expected a list in square brackets, but found {found}.</source>
        <translation>Se esperaba una lista entre corchetes, pero pone {found}.</translation>
    </message>
    <message>
        <source>Expected text in quotes, but found {found}.</source>
        <translation>Se esperaba un texto entre comillas, pero pone {found}.</translation>
    </message>
    <message>
        <source>Expected a number, but found {found}.</source>
        <translation>Se esperaba un número, pero pone {found}.</translation>
    </message>
    <message>
        <source>Expected a whole number, but found {found}.</source>
        <translation>Se esperaba un número entero, pero pone {found}.</translation>
    </message>
    <message>
        <source>Expected true or false, but found {found}.</source>
        <translation>Se esperaba true o false, pero pone {found}.</translation>
    </message>
    <message>
        <source>“{found}” is not one of the choices.</source>
        <translation>«{found}» no es una de las opciones.</translation>
    </message>
    <message>
        <source>Unknown game “{name}”. This version has: {known}.</source>
        <translation>Juego desconocido: «{name}». Esta versión tiene: {known}.</translation>
    </message>
    <message>
        <source>Unknown class “{name}”. The classes are: {known}.</source>
        <translation>Clase desconocida: «{name}». Las clases son: {known}.</translation>
    </message>
    <message>
        <source>This class has no branch “{name}”. It has: {known}.</source>
        <translation>Esta clase no tiene la rama «{name}». Tiene: {known}.</translation>
    </message>
    <message>
        <source>Unknown sex “{name}”. Use one of: {known}.</source>
        <translation>Sexo desconocido: «{name}». Usa uno de estos: {known}.</translation>
    </message>
    <message>
        <source>Unknown skill level “{name}”. The levels are: {known}.</source>
        <translation>Nivel de habilidad desconocido: «{name}». Los niveles son: {known}.</translation>
    </message>
    <message>
        <source>The plan has no character named “{name}”.</source>
        <translation>El plan no tiene ningún personaje llamado «{name}».</translation>
    </message>
    <message>
        <source>{character} has no gear set named “{name}”.</source>
        <translation>{character} no tiene ningún set llamado «{name}».</translation>
    </message>
    <message>
        <source>Unknown attack or skill “{name}”.</source>
        <translation>Ataque o habilidad desconocidos: «{name}».</translation>
    </message>
    <message>
        <source>Unknown attack or skill “{name}”. This class has: {known}.</source>
        <translation>Ataque o habilidad desconocidos: «{name}». Esta clase tiene: {known}.</translation>
    </message>
    <message>
        <source>Unknown stat “{name}”.</source>
        <translation>Estadística desconocida: «{name}».</translation>
    </message>
    <message>
        <source>Unknown side “{name}”. Use attacker or target.</source>
        <translation>Lado desconocido: «{name}». Usa attacker o target.</translation>
    </message>
    <message>
        <source>Unknown roll “{found}”. Use min, mid or max.</source>
        <translation>Tirada desconocida: «{found}». Usa min, mid o max.</translation>
    </message>
    <message>
        <source>Unknown situation key “{name}”. The keys are: {known}.</source>
        <translation>Clave de situación desconocida: «{name}». Las claves son: {known}.</translation>
    </message>
    <message>
        <source>“{name}” takes true or false, not “{found}”.</source>
        <translation>«{name}» admite true o false, no «{found}».</translation>
    </message>
    <message>
        <source>“{name}” takes a whole number from {low} to {high}, not “{found}”.</source>
        <translation>«{name}» admite un número entero de {low} a {high}, no «{found}».</translation>
    </message>
    <message>
        <source>“{name}” takes a number from {low} to {high}, not “{found}”.</source>
        <translation>«{name}» admite un número de {low} a {high}, no «{found}».</translation>
    </message>
    <message>
        <source>A name or id cannot be empty.</source>
        <translation>Un nombre o id no puede estar vacío.</translation>
    </message>
    <message>
        <source>There is already a character named “{name}”.</source>
        <translation>Ya hay un personaje llamado «{name}».</translation>
    </message>
    <message>
        <source>Two items have the id “{name}”.</source>
        <translation>Dos objetos tienen el id «{name}».</translation>
    </message>
    <message>
        <source>There is already a gear set named “{name}”.</source>
        <translation>Ya hay un set llamado «{name}».</translation>
    </message>
    <message>
        <source>The gear set names the item “{name}” twice.</source>
        <translation>El set nombra dos veces el objeto «{name}».</translation>
    </message>
    <message>
        <source>The gear set “{set}” names the item “{item}”, which is not in the bag.</source>
        <translation>El set «{set}» nombra el objeto «{item}», que no está en la bolsa.</translation>
    </message>
    <message>
        <source>The level must be from 1 to {limit}, not {found}.</source>
        <translation>El nivel debe ir de 1 a {limit}, no {found}.</translation>
    </message>
    <message>
        <source>{stat} cannot go past ±{limit}.</source>
        <translation>{stat} no puede pasar de ±{limit}.</translation>
    </message>
    <message>
        <source>{stat} takes whole numbers, not {found}.</source>
        <translation>{stat} admite números enteros, no {found}.</translation>
    </message>
    <message>
        <source>{min} ({min_id}) is {low}, above {max} ({max_id}), which is {high}.</source>
        <translation>{min} ({min_id}) es {low}, mayor que {max} ({max_id}), que es {high}.</translation>
    </message>
    <message>
        <source>{figure}: the minimum, {low}, is above the maximum, {high}.</source>
        <translation>{figure}: el mínimo, {low}, es mayor que el máximo, {high}.</translation>
    </message>
    <message>
        <source>{figure}: {found} is less than the upgrade that it includes, {upgrade}. Correct or clear the upgrade.</source>
        <translation>{figure}: {found} es menos que su extra por refinar, {upgrade}. Corrige o borra ese extra.</translation>
    </message>
    <message>
        <source>The sweep&apos;s start, {low}, is above its end, {high}.</source>
        <translation>El inicio del barrido, {low}, es mayor que su final, {high}.</translation>
    </message>
    <message>
        <source>The sweep&apos;s step must be above 0, not {found}.</source>
        <translation>El paso del barrido debe ser mayor que 0, no {found}.</translation>
    </message>
    <message>
        <source>A roll&apos;s minimum, {low}, is above its maximum, {high}. Check for negative stats.</source>
        <translation>El mínimo de una tirada, {low}, es mayor que su máximo, {high}. Revisa si hay estadísticas negativas.</translation>
    </message>
    <message>
        <source>This hit has {count} possible rolls, and the limit is {limit}. Check the weapon&apos;s range and the stats.</source>
        <translation>Este golpe tiene {count} tiradas posibles y el límite es {limit}. Revisa el arma y las estadísticas.</translation>
    </message>
    <message>
        <source>The damage is too large to compute. Check for a mistyped bonus.</source>
        <translation>El daño es demasiado grande para calcularlo. Revisa si hay un bonus mal escrito.</translation>
    </message>
    <message>
        <source>The formula cannot go on like this at position {position}.</source>
        <translation>La fórmula no puede seguir así en la posición {position}.</translation>
    </message>
    <message>
        <source>The formula needs a number or a name at position {position}.</source>
        <translation>La fórmula necesita un número o un nombre en la posición {position}.</translation>
    </message>
    <message>
        <source>The formula needs “{what}” at position {position}.</source>
        <translation>La fórmula necesita «{what}» en la posición {position}.</translation>
    </message>
    <message>
        <source>Unknown name “{what}” at position {position} of the formula.</source>
        <translation>Nombre desconocido «{what}» en la posición {position} de la fórmula.</translation>
    </message>
    <message>
        <source>The ends of a roll cannot use “{what}”, at position {position}, which is itself rolled.</source>
        <translation>Los extremos de una tirada no pueden usar «{what}», en la posición {position}, que también es una tirada.</translation>
    </message>
    <message>
        <source>The formula is nested too deeply at position {position}.</source>
        <translation>La fórmula tiene demasiados niveles anidados en la posición {position}.</translation>
    </message>
    <message>
        <source>The cap is {limit}: {excess} is wasted.</source>
        <translation>Te sobran {excess}: el tope es {limit}.</translation>
    </message>
    <message>
        <source>Nothing is gained past {limit}: {excess} is wasted.</source>
        <translation>Te sobran {excess}: por encima de {limit} no aporta nada.</translation>
    </message>
    <message>
        <source>It is {excess} past {limit}. That part only counts against a rival who offsets it, or where the chance is reduced.</source>
        <translation>Te pasas de {limit} en {excess}. Eso solo sirve si el rival lleva resistencia, o donde la probabilidad se rebaja.</translation>
    </message>
    <message>
        <source>The figures of {name} are assumed, not a real player&apos;s.</source>
        <translation>Las cifras de {name} son supuestas, no las de un jugador real.</translation>
    </message>
    <message>
        <source>The character owns items but has no gear set, so none is worn.</source>
        <translation>El personaje tiene objetos pero ningún set, así que no lleva ninguno.</translation>
    </message>
    <message>
        <source>The unknown stat “{name}” is kept but not counted.</source>
        <translation>La estadística desconocida «{name}» se conserva pero no cuenta.</translation>
    </message>
    <message>
        <source>The unknown skill “{name}” is kept but not counted.</source>
        <translation>La habilidad desconocida «{name}» se conserva pero no cuenta.</translation>
    </message>
    <message>
        <source>The unknown buff “{name}” is kept but not counted.</source>
        <translation>El buff desconocido «{name}» se conserva pero no cuenta.</translation>
    </message>
    <message>
        <source>{buff} is on twice, and counts once.</source>
        <translation>{buff} aparece dos veces y solo cuenta una.</translation>
    </message>
    <message>
        <source>{buff} cannot be cast on someone else.</source>
        <translation>{buff} no se puede lanzar sobre otro.</translation>
    </message>
    <message>
        <source>{buff} has no caster, so the character&apos;s own stats are used.</source>
        <translation>No se indica quién lanza {buff}, así que se usan las estadísticas del propio personaje.</translation>
    </message>
    <message>
        <source>{buff}: the caster&apos;s {stat} is blank and counts as 0.</source>
        <translation>{buff}: falta la {stat} de quien lo lanza, y cuenta como 0.</translation>
    </message>
    <message>
        <source>{skill} has no level, so {level} is assumed.</source>
        <translation>{skill} no tiene nivel, así que se supone {level}.</translation>
    </message>
    <message>
        <source>{skill} belongs to another class: {class}.</source>
        <translation>{skill} es de otra clase: {class}.</translation>
    </message>
    <message>
        <source>{skill} belongs to another branch: {branch}.</source>
        <translation>{skill} es de otra rama: {branch}.</translation>
    </message>
    <message>
        <source>The game does not allow {skill} without the right weapon.</source>
        <translation>El juego no deja usar {skill} sin el arma adecuada.</translation>
    </message>
    <message>
        <source>{item} is for the unknown slot “{slot}”, and is not counted.</source>
        <translation>{item} va en la ranura desconocida «{slot}» y no cuenta.</translation>
    </message>
    <message>
        <source>{item} is not counted: its slot ({slot}) is taken.</source>
        <translation>{item} no cuenta: su ranura ({slot}) está ocupada.</translation>
    </message>
    <message>
        <source>{item} does not go in this slot ({slot}).</source>
        <translation>{item} no va en esta ranura ({slot}).</translation>
    </message>
    <message>
        <source>{item} has no type, so it meets no weapon resistance.</source>
        <translation>{item} no tiene tipo, así que no le afecta ninguna resistencia a armas.</translation>
    </message>
    <message>
        <source>{item} has the unknown type “{type}”, so it meets no weapon resistance.</source>
        <translation>{item} tiene el tipo desconocido «{type}», así que no le afecta ninguna resistencia a armas.</translation>
    </message>
    <message>
        <source>{item}: this class ({class}) cannot use this type ({type}).</source>
        <translation>{item}: esta clase ({class}) no puede usar este tipo ({type}).</translation>
    </message>
    <message>
        <source>{item} has {stat} twice ({kind}), which the game does not allow.</source>
        <translation>{item} lleva {stat} dos veces ({kind}), y el juego no lo permite.</translation>
    </message>
    <message>
        <source>{item} cannot carry {stat} like this ({kind}).</source>
        <translation>{item} no puede llevar {stat} así ({kind}).</translation>
    </message>
    <message>
        <source>{item} has {count} where the game allows {limit} ({kind}).</source>
        <translation>{item} lleva {count} donde el juego permite {limit} ({kind}).</translation>
    </message>
    <message>
        <source>unusual on this slot</source>
        <translation>poco habitual en esta ranura</translation>
    </message>
    <message>
        <source>unusual value</source>
        <translation>valor poco habitual</translation>
    </message>
    <message>
        <source>{pinned} is pinned, so {stat} does not change it.</source>
        <translation>{pinned} tiene un valor fijado, así que {stat} no lo cambia.</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>Propio</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Other bonus</source>
        <translation>Otro bonus</translation>
    </message>
    <message>
        <source>{name}</source>
        <translation>{name}</translation>
    </message>
    <message>
        <source>{buff}</source>
        <translation>{buff}</translation>
    </message>
    <message>
        <source>Correction to match the game</source>
        <translation>Ajuste para coincidir con el juego</translation>
    </message>
    <message>
        <source>Pinned: replaces all the rest</source>
        <translation>Fijado: sustituye a todo lo demás</translation>
    </message>
    <message>
        <source>{item} has its upgrade blank, so it counts as +0.</source>
        <translation>A {item} le falta el extra por refinar, así que cuenta como +0.</translation>
    </message>
    <message>
        <source>{stat} is pinned, so gear, bonuses and buffs do not change it.</source>
        <translation>{stat} tiene un valor fijado, así que ni el equipo, ni los bonus, ni los buffs lo cambian.</translation>
    </message>
    <message>
        <source>Expected a number from {low} to {high}, but found {found}.</source>
        <translation>Se esperaba un número entre {low} y {high}, pero pone {found}.</translation>
    </message>
    <message>
        <source>Unknown race “{name}”. The races are: {known}.</source>
        <translation>No existe la raza «{name}». Las razas son: {known}.</translation>
    </message>
    <message>
        <source>“{name}” takes one of {known}, not “{found}”.</source>
        <translation>«{name}» admite uno de {known}, no «{found}».</translation>
    </message>
    <message>
        <source>{stat} cannot be below 0, as {found} is.</source>
        <translation>{stat} no puede ser menor que 0, y es {found}.</translation>
    </message>
    <message>
        <source>{skill} works on the main class only, so it is not counted.</source>
        <translation>{skill} solo funciona en la clase principal, así que no se cuenta.</translation>
    </message>
    <message>
        <source>{skill} is not counted without {other}.</source>
        <translation>{skill} no se cuenta sin {other}.</translation>
    </message>
    <message>
        <source>Only the top level of {skill} is known, so that is counted for “{level}”.</source>
        <translation>De {skill} solo se conoce el nivel máximo, así que se usa ese en lugar de «{level}».</translation>
    </message>
    <message>
        <source>The game does not allow {class} with {subclass} as its subclass.</source>
        <translation>El juego no permite {class} con {subclass} de subclase.</translation>
    </message>
    <message>
        <source>“{name}” changes nothing with this attack ({attack}).</source>
        <translation>«{name}» no cambia nada con este ataque ({attack}).</translation>
    </message>
    <message>
        <source>{item} is not for this class ({class}).</source>
        <translation>{item} no es para esta clase ({class}).</translation>
    </message>
    <message>
        <source>{item} has {option} twice, which the game does not allow.</source>
        <translation>{item} lleva {option} dos veces, y el juego no lo permite.</translation>
    </message>
    <message>
        <source>{item} has {other} and {option}, which exclude each other.</source>
        <translation>{item} lleva {other} y {option}, que son incompatibles.</translation>
    </message>
    <message>
        <source>{item} cannot carry {option}.</source>
        <translation>{item} no puede llevar {option}.</translation>
    </message>
    <message>
        <source>Unknown goal “{name}”. This game has: {known}.</source>
        <translation>No existe la meta «{name}». Este juego tiene: {known}.</translation>
    </message>
    <message>
        <source>Edge needs the HP of {name}.</source>
        <translation>Para calcular la ventaja hace falta la vida de {name}.</translation>
    </message>
    <message>
        <source>{place} cannot be computed. Open that matchup to see why.</source>
        <translation>No se puede calcular {place}. Abre ese enfrentamiento para ver por qué.</translation>
    </message>
    <message>
        <source>The plan&apos;s server rules have a fault at {place}. They are kept, but the built-in ones are used.</source>
        <translation>Las reglas del servidor de este plan tienen un fallo en {place}. Se conservan, pero se usan las incluidas.</translation>
    </message>
    <message>
        <source>This is not among the rules that a server can change.</source>
        <translation>Esto no está entre las reglas que un servidor puede cambiar.</translation>
    </message>
    <message>
        <source>These rules are of version {found}, and this program reads up to {known}. Update Yunque.</source>
        <translation>Estas reglas son de la versión {found}, y este programa lee hasta la {known}. Actualiza Yunque.</translation>
    </message>
    <message>
        <source>The file holds no server rules.</source>
        <translation>El archivo no contiene reglas de servidor.</translation>
    </message>
    <message>
        <source>These rules are for another game: {name}.</source>
        <translation>Estas reglas son de otro juego: {name}.</translation>
    </message>
    <message>
        <source>It changes nothing in this matchup.</source>
        <translation>No cambia nada en este enfrentamiento.</translation>
    </message>
    <message>
        <source>Not modelled.</source>
        <translation>Yunque no lo cuenta.</translation>
    </message>
    <message>
        <source>{stat} is pinned.</source>
        <translation>{stat} tiene un valor fijado.</translation>
    </message>
    <message>
        <source>It already has the {limit} past which it does not count.</source>
        <translation>Ya llega a {limit}, y lo que pase de ahí no cuenta.</translation>
    </message>
    <message>
        <source>The total can take more than {limit} values. Shorten the combo.</source>
        <translation>El total puede tomar más de {limit} valores. Acorta el combo.</translation>
    </message>
    <message>
        <source>That is {count} values to try, and the limit is {limit}. Narrow a range or raise its step.</source>
        <translation>Son {count} valores que probar, y el límite es {limit}. Acorta un rango o aumenta su paso.</translation>
    </message>
    <message>
        <source>No set reaches {wanted} of {stat}: the most that the bag gives is {reachable}.</source>
        <translation>Ningún set llega a {wanted} de {stat}: lo máximo que da la bolsa es {reachable}.</translation>
    </message>
    <message>
        <source>No set meets every minimum: with the others met, {stat} reaches {reachable}, not {wanted}.</source>
        <translation>Ningún set cumple todos los mínimos: cumpliendo los demás, {stat} llega a {reachable}, no a {wanted}.</translation>
    </message>
    <message>
        <source>Ask for between 1 and {limit} sets, not {found}.</source>
        <translation>Pide entre 1 y {limit} sets, no {found}.</translation>
    </message>
    <message>
        <source>There is no slot “{name}” to lock. The slots are: {known}.</source>
        <translation>No hay ninguna ranura «{name}» que bloquear. Las ranuras son: {known}.</translation>
    </message>
    <message>
        <source>Items left out because a {class} cannot use them: {count}.</source>
        <translation>Objetos descartados porque la clase {class} no puede usarlos: {count}.</translation>
    </message>
    <message>
        <source>Weapons left out because {skill} cannot be used with them: {count}.</source>
        <translation>Armas descartadas porque {skill} no se puede usar con ellas: {count}.</translation>
    </message>
    <message>
        <source>The file holds more than {limit} values.</source>
        <translation>El archivo contiene más de {limit} valores.</translation>
    </message>
    <message>
        <source>There cannot be more than {limit} entries here.</source>
        <translation>Aquí no puede haber más de {limit} elementos.</translation>
    </message>
    <message>
        <source>This text is longer than {limit} characters.</source>
        <translation>Este texto tiene más de {limit} caracteres.</translation>
    </message>
    <message>
        <source>The gear sets add up more than {limit} lines in all.</source>
        <translation>Los sets suman más de {limit} líneas en total.</translation>
    </message>
    <message>
        <source>{item} is of the unknown set “{name}”, which gives no bonus.</source>
        <translation>{item} es del set desconocido «{name}», que no da plus.</translation>
    </message>
    <message>
        <source>The rotation names “{name}” twice.</source>
        <translation>La rotación nombra «{name}» dos veces.</translation>
    </message>
    <message>
        <source>“{name}” is not an attack of this game, so the rotation skips it.</source>
        <translation>«{name}» no es un ataque de este juego, así que la rotación lo omite.</translation>
    </message>
    <message>
        <source>This game has no whole fights (“rotation”). Choose one attack.</source>
        <translation>Este juego no tiene combates enteros («rotation»). Elige un ataque.</translation>
    </message>
    <message>
        <source>“rotation” is a whole fight, and this needs one attack.</source>
        <translation>«rotation» es un combate entero, y aquí hace falta un solo ataque.</translation>
    </message>
    <message>
        <source>In a whole fight each side uses its rotation, so choosing {attack} changes nothing.</source>
        <translation>En un combate entero cada uno usa su rotación, así que elegir {attack} no cambia nada.</translation>
    </message>
    <message>
        <source>Potions heal from 0 to 100 % of the HP a second, not {found}.</source>
        <translation>Las pociones curan del 0 al 100 % de la vida por segundo, no {found}.</translation>
    </message>
    <message>
        <source>The chance to win is not computed: {name} must have from 1 to {limit} HP.</source>
        <translation>No se calcula la probabilidad de ganar: {name} debe tener entre 1 y {limit} PV.</translation>
    </message>
    <message>
        <source>The chance to win is not computed: {name} would attack more than {limit} times.</source>
        <translation>No se calcula la probabilidad de ganar: {name} atacaría más de {limit} veces.</translation>
    </message>
    <message>
        <source>A sweep can have {limit} steps at most.</source>
        <translation>Un barrido puede tener {limit} pasos como máximo.</translation>
    </message>
    <message>
        <source>The results of {name} rest on assumed figures: {figures}.</source>
        <translation>Los resultados de {name} se basan en cifras supuestas: {figures}.</translation>
    </message>
    <message>
        <source>{item} has no figures, so it adds no damage.</source>
        <translation>{item} no tiene cifras, así que no suma daño.</translation>
    </message>
    <message>
        <source>{item} has {stat} {found}, far more than any item can. Check the figure.</source>
        <translation>{item} tiene {stat} {found}, mucho más de lo que puede dar un objeto. Revisa la cifra.</translation>
    </message>
    <message>
        <source>{stat} {found} is far more than a character can have. Check the figure.</source>
        <translation>{stat} {found} es mucho más de lo que puede tener un personaje. Revisa la cifra.</translation>
    </message>
    <message>
        <source>Only two players of Metin2 have a duel that is followed moment by moment.</source>
        <translation>Solo entre dos jugadores de Metin2 se sigue un duelo momento a momento.</translation>
    </message>
    <message>
        <source>Type the own stats of {name} under Build, Character.</source>
        <translation>Escribe los atributos propios de {name} en Build, Personaje.</translation>
    </message>
    <message>
        <source>The bonuses of {item} cannot be changed.</source>
        <translation>Los bonus de {item} no se pueden cambiar.</translation>
    </message>
    <message>
        <source>{item} has no bonus to change.</source>
        <translation>{item} no tiene ningún bonus que cambiar.</translation>
    </message>
    <message>
        <source>Nothing is worn in “{name}”. The slots in use are: {known}.</source>
        <translation>No hay nada puesto en «{name}». Las ranuras en uso son: {known}.</translation>
    </message>
    <message>
        <source>The odds rest on the stock game&apos;s tables, which a server may change.</source>
        <translation>Las probabilidades salen de las tablas del juego base, que un servidor puede cambiar.</translation>
    </message>
    <message>
        <source>No monster {name} ships with Yunque. Give a server&apos;s file with --monsters.</source>
        <translation>Yunque no trae el monstruo {name}. Indica el archivo de un servidor con --monsters.</translation>
    </message>
    <message>
        <source>The file has no monster or stone {name}.</source>
        <translation>El archivo no tiene ningún monstruo ni metin {name}.</translation>
    </message>
    <message>
        <source>There is already an attack named “{name}”.</source>
        <translation>Ya hay un ataque llamado «{name}».</translation>
    </message>
    <message>
        <source>This game has no attacks of the player&apos;s own.</source>
        <translation>En este juego no hay ataques propios.</translation>
    </message>
    <message>
        <source>“{name}” is not one of: {known}.</source>
        <translation>«{name}» no es ninguno de: {known}.</translation>
    </message>
    <message>
        <source>You already heal all the damage that you take.</source>
        <translation>Ya te curas todo el daño que recibes.</translation>
    </message>
    <message>
        <source>On a mount you cannot use your skills.</source>
        <translation>Montado no puedes usar tus habilidades.</translation>
    </message>
    <message>
        <source>The rival would reflect more damage at you.</source>
        <translation>El rival te reflejaría más daño.</translation>
    </message>
    <message>
        <source>You would cast more skills, and land fewer of the normal hits that steal life.</source>
        <translation>Lanzarías más habilidades y darías menos golpes normales, que son los que roban vida.</translation>
    </message>
</context>
<context>
    <name>DesignTabs</name>
    <message>
        <source>What the ideal set may have</source>
        <translation>Lo que puede llevar el set ideal</translation>
    </message>
    <message>
        <source>Next steps</source>
        <translation>Próximos pasos</translation>
    </message>
    <message>
        <source>The ideal set beside the worn one</source>
        <translation>El set ideal junto al que llevas</translation>
    </message>
    <message>
        <source>Save as a set</source>
        <translation>Guardar como set</translation>
    </message>
    <message>
        <source>The search cannot run</source>
        <translation>No se puede buscar</translation>
    </message>
    <message>
        <source>No set qualifies</source>
        <translation>Ningún set cumple lo que pides</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>%1 wears nothing yet</source>
        <translation>%1 aún no lleva nada</translation>
    </message>
    <message>
        <source>Your set gives %1 of the ideal one</source>
        <translation>Tu set rinde el %1 del ideal</translation>
    </message>
    <message>
        <source>%1: %2 today, %3 at best. It is proved that no other lines do better on these pieces.</source>
        <translation>%1: hoy %2, como mucho %3. Está demostrado que no hay bonus mejores para estas piezas.</translation>
    </message>
    <message>
        <source>%1: %2 today, %3 in the best so far. A better one may exist.</source>
        <translation>%1: hoy %2, y %3 con el mejor hasta ahora. Puede haber otro mejor.</translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation>Ideal</translation>
    </message>
    <message>
        <source>add “%1”</source>
        <translation>añadir «%1»</translation>
    </message>
    <message>
        <source>It is saved as the set “%1”.</source>
        <translation>Se guardó como el set «%1».</translation>
    </message>
    <message>
        <source>Which piece to change</source>
        <translation>Qué pieza cambiar</translation>
    </message>
    <message>
        <source>The lines that you are after</source>
        <translation>Los bonus que buscas</translation>
    </message>
    <message>
        <source>Gain to expect, in %, by the number of changes</source>
        <translation>Mejora esperada, en %, según los cambios que gastes</translation>
    </message>
    <message>
        <source>The true figure lies within the band.</source>
        <translation>La cifra real está dentro de la franja.</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Con</translation>
    </message>
    <message>
        <source>Reflect, reduction or rate</source>
        <translation>Reflect, reducción o rate</translation>
    </message>
    <message>
        <source>What the guide leaves out</source>
        <translation>Lo que la guía no dice</translation>
    </message>
</context>
<context>
    <name>DesignText</name>
    <message>
        <source>%1: add %2</source>
        <translation>%1: añade %2</translation>
    </message>
    <message>
        <source>%1: swap %2 for %3</source>
        <translation>%1: cambia %2 por %3</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>más de %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Change into the %1 set, with the same options</source>
        <translation>Pásate al set %1, con las mismas opciones</translation>
    </message>
</context>
<context>
    <name>DuelPlots</name>
    <message>
        <source>HP over time</source>
        <translation>Vida en el tiempo</translation>
    </message>
    <message>
        <source>HP, on average</source>
        <translation>Vida, de media</translation>
    </message>
    <message>
        <source>Chance of having killed</source>
        <translation>Probabilidad de matar</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>change “%1”</source>
        <translation>cambiar «%1»</translation>
    </message>
    <message>
        <source>%1: “%2” is not a percent such as 110, or a factor such as x1.1.</source>
        <translation>%1: «%2» no es un porcentaje como 110 ni un factor como x1,1.</translation>
    </message>
    <message>
        <source>%1: “%2” is not a number with two decimals at most.</source>
        <translation>%1: «%2» no es un número con dos decimales como mucho.</translation>
    </message>
    <message>
        <source>%1: “%2” is not a whole number.</source>
        <translation>%1: «%2» no es un número entero.</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>en blanco</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>sin indicar</translation>
    </message>
    <message>
        <source>%1: “%2” is not a range such as 237-277.</source>
        <translation>%1: «%2» no es un rango como 237-277.</translation>
    </message>
    <message>
        <source>min–max</source>
        <translation>mín–máx</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>remove “%1”</source>
        <translation>quitar «%1»</translation>
    </message>
    <message>
        <source>not modelled</source>
        <translation>no cuenta</translation>
    </message>
    <message>
        <source>Assumed: it is a typical character&apos;s. Change it to say what it really is.</source>
        <translation>Supuesto: es el de un personaje típico. Cámbialo por el de verdad.</translation>
    </message>
    <message>
        <source>An estimate, scaled from the range that you typed.</source>
        <translation>Es una estimación, a partir del rango que escribiste.</translation>
    </message>
</context>
<context>
    <name>FightTables</name>
    <message>
        <source>Every figure is an estimate: both stand still and trade blows.</source>
        <translation>Todas las cifras son estimadas: los dos se pegan sin moverse.</translation>
    </message>
    <message>
        <source>Edge: above 1, the one on the left wins a long fight</source>
        <translation>Ventaja: por encima de 1, el de la izquierda gana un combate largo</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>A long fight</source>
        <translation>Un combate largo</translation>
    </message>
    <message>
        <source>Seconds to kill, without potions</source>
        <translation>Segundos para matar, sin pociones</translation>
    </message>
    <message>
        <source>Edge (above 1 wins)</source>
        <translation>Ventaja (gana con más de 1)</translation>
    </message>
    <message>
        <source>A duel from a fresh start</source>
        <translation>Un duelo desde cero</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>Probabilidad de ganar</translation>
    </message>
    <message>
        <source>Chance of having killed by %1 s</source>
        <translation>Probabilidad de haber matado a los %1 s</translation>
    </message>
    <message>
        <source>Both alive after %1 s</source>
        <translation>Los dos vivos a los %1 s</translation>
    </message>
    <message>
        <source>Potions, % of HP a second</source>
        <translation>Pociones, % de vida por segundo</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Daño</translation>
    </message>
    <message>
        <source>Cooldown, s</source>
        <translation>Recarga, s</translation>
    </message>
    <message>
        <source>Of the total</source>
        <translation>Del total</translation>
    </message>
    <message>
        <source>%1 of the one on the left, on the one on top</source>
        <translation>%1 del de la izquierda, sobre el de arriba</translation>
    </message>
    <message>
        <source>Dealt</source>
        <translation>Infliges</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Recibes</translation>
    </message>
    <message>
        <source>Net, in % of the other&apos;s HP</source>
        <translation>Neto, en % de la vida del otro</translation>
    </message>
    <message>
        <source>Rounds to kill</source>
        <translation>Rondas para matar</translation>
    </message>
    <message>
        <source>In the fight</source>
        <translation>En el combate</translation>
    </message>
</context>
<context>
    <name>FightText</name>
    <message>
        <source>Whole fight</source>
        <translation>Combate entero</translation>
    </message>
    <message>
        <source>Both stand and trade blows, with their skills and normal hits. The times are estimates. Stuns, falls and movement are left out.</source>
        <translation>Los dos se pegan sin moverse, con sus habilidades y golpes normales. Los tiempos son estimados. No cuentan desmayos, caídas ni movimiento.</translation>
    </message>
    <message>
        <source>over %1 s</source>
        <translation>más de %1 s</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Neither falls within a minute</source>
        <translation>Ninguno cae en un minuto</translation>
    </message>
    <message>
        <source>Most duels last over a minute</source>
        <translation>El duelo suele pasar del minuto</translation>
    </message>
    <message>
        <source>%1 wins nearly every duel</source>
        <translation>%1 gana casi todos los duelos</translation>
    </message>
    <message>
        <source>%1 hardly ever wins a duel</source>
        <translation>%1 casi nunca gana el duelo</translation>
    </message>
    <message numerus="yes">
        <source>%1 wins about %n duel(s) in 10</source>
        <translation>
            <numerusform>%1 gana %n duelo de cada 10</numerusform>
            <numerusform>%1 gana unos %n duelos de cada 10</numerusform>
        </translation>
    </message>
    <message>
        <source>Type the HP of both to see who wins a long fight.</source>
        <translation>Escribe la vida de los dos para ver quién gana un combate largo.</translation>
    </message>
    <message>
        <source>A long fight is even: each needs about %1.</source>
        <translation>Un combate largo está igualado: cada uno tarda unos %1.</translation>
    </message>
    <message>
        <source>%1 wins a long fight: %2 to kill, against %3.</source>
        <translation>%1 gana un combate largo: mata en %2, y su rival en %3.</translation>
    </message>
    <message>
        <source>Normal hits do more in its time</source>
        <translation>Rinde más pegar a golpes</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Sin usar</translation>
    </message>
    <message>
        <source>It is another class&apos;s</source>
        <translation>Es de otra clase</translation>
    </message>
    <message>
        <source>It needs another weapon</source>
        <translation>Necesita otra arma</translation>
    </message>
    <message>
        <source>It cannot be cast from a mount</source>
        <translation>No se puede usar montado</translation>
    </message>
    <message>
        <source>Each attacks once a round, with its usual attack, and reflect counts both ways. That both keep one pace is assumed.</source>
        <translation>Cada uno ataca una vez por ronda, con su ataque habitual, y el reflect cuenta en los dos sentidos. Se supone que van al mismo ritmo.</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>over %1 rounds</source>
        <translation>más de %1 rondas</translation>
    </message>
    <message>
        <source>%1 rounds</source>
        <translation>%1 rondas</translation>
    </message>
    <message>
        <source>Damage a round</source>
        <translation>Daño por ronda</translation>
    </message>
    <message>
        <source>Damage a second</source>
        <translation>Daño por segundo</translation>
    </message>
    <message>
        <source>From reflect, %1 takes %2 a round and %3 takes %4. An estimate, at one attack each a round.</source>
        <translation>Por reflect, %1 recibe %2 por ronda y %3 recibe %4. Es una estimación, a un ataque de cada uno por ronda.</translation>
    </message>
    <message>
        <source>It heals faster than you hurt it: you need %1 more a second</source>
        <translation>Se cura más de lo que le quitas: te faltan %1 por segundo</translation>
    </message>
    <message>
        <source>%1 kills %2 in %3</source>
        <translation>%1 mata a %2 en %3</translation>
    </message>
    <message>
        <source>It does not strike back.</source>
        <translation>No devuelve los golpes.</translation>
    </message>
    <message>
        <source>Potions keep %1 alive; without them, %2.</source>
        <translation>Con pociones, %1 aguanta; sin ellas, %2.</translation>
    </message>
    <message>
        <source>%1 lasts %2, and potions cannot keep up.</source>
        <translation>%1 aguanta %2, y las pociones no alcanzan.</translation>
    </message>
    <message>
        <source>one hit</source>
        <translation>un golpe</translation>
    </message>
    <message>
        <source>%1 would need %2.</source>
        <translation>%1 necesitaría %2.</translation>
    </message>
    <message>
        <source>%1 kills %2 in %3, even with potions</source>
        <translation>%1 mata a %2 en %3, aun con pociones</translation>
    </message>
    <message>
        <source>%1 regains %2 HP a second.</source>
        <translation>%1 recupera %2 de vida por segundo.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>It is a folder.</source>
        <translation>Es una carpeta.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ese archivo no existe.</translation>
    </message>
    <message>
        <source>It is larger than %1 MB.</source>
        <translation>Ocupa más de %1 MB.</translation>
    </message>
    <message>
        <source>the standard input</source>
        <translation>la entrada estándar</translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation>No se puede abrir %1. %2</translation>
    </message>
    <message>
        <source>Cannot save %1. %2</source>
        <translation>No se puede guardar %1. %2</translation>
    </message>
    <message>
        <source>That name is a plan&apos;s. Choose another.</source>
        <translation>Ese nombre es el de un plan. Elige otro.</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>At %1: %2</source>
        <translation>En %1: %2</translation>
    </message>
    <message>
        <source>%1 wasted (cap %2)</source>
        <translation>%1 de más (tope %2)</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation>%1 por encima de %2</translation>
    </message>
    <message>
        <source>not allowed</source>
        <translation>no permitido</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>desconocido</translation>
    </message>
    <message>
        <source>see note</source>
        <translation>ver nota</translation>
    </message>
</context>
<context>
    <name>GoalText</name>
    <message>
        <source>Damage</source>
        <translation>Daño</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Aguante</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>The mean damage of your whole attack.</source>
        <translation>El daño esperado de tu ataque completo.</translation>
    </message>
    <message>
        <source>How many of the rival&apos;s attacks your HP lasts, on average.</source>
        <translation>Cuántos ataques del rival aguanta tu vida, en promedio.</translation>
    </message>
    <message>
        <source>Above 1, you need fewer attacks to win than the rival does. It ignores time and potions.</source>
        <translation>Por encima de 1, necesitas menos ataques que el rival para ganar. No cuenta el tiempo ni las pociones.</translation>
    </message>
    <message>
        <source>Your damage a second in a whole fight.</source>
        <translation>Tu daño por segundo en un combate entero.</translation>
    </message>
    <message>
        <source>The seconds that the rival needs to kill you, without potions.</source>
        <translation>Los segundos que tarda el rival en matarte, sin pociones.</translation>
    </message>
    <message>
        <source>Above 1, you kill the rival sooner than it kills you in a long fight.</source>
        <translation>Por encima de 1, en un combate largo matas al rival antes que él a ti.</translation>
    </message>
    <message>
        <source>The HP that the rival loses in a round, what you reflect included.</source>
        <translation>La vida que pierde el rival en una ronda, con tu reflect incluido.</translation>
    </message>
    <message>
        <source>The rounds that you last, what the rival reflects included.</source>
        <translation>Las rondas que aguantas, con el reflect del rival incluido.</translation>
    </message>
</context>
<context>
    <name>GridFile</name>
    <message>
        <source>It is an old .xls workbook, or has a password. Save it as .xlsx or CSV, without a password.</source>
        <translation>Es un libro .xls antiguo o tiene contraseña. Guárdalo como .xlsx o CSV, sin contraseña.</translation>
    </message>
    <message>
        <source>It has more than %L1 cells.</source>
        <translation>Tiene más de %L1 celdas.</translation>
    </message>
    <message>
        <source>A quotation mark in row %1 is never closed. The file may be cut short.</source>
        <translation>Unas comillas de la fila %1 no se cierran. Puede que el archivo esté cortado.</translation>
    </message>
    <message>
        <source>It is neither an .xlsx workbook nor text in %1. If it is text in another encoding, such as UTF-16LE, choose that one.</source>
        <translation>No es un libro .xlsx ni texto en %1. Si es texto en otra codificación, como UTF-16LE, elige esa.</translation>
    </message>
</context>
<context>
    <name>GuildAnswers</name>
    <message>
        <source>Computing…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>There is no answer</source>
        <translation>No hay respuesta</translation>
    </message>
    <message>
        <source>The answer follows as soon as it is computed.</source>
        <translation>La respuesta saldrá en cuanto esté calculada.</translation>
    </message>
</context>
<context>
    <name>GuildBoxes</name>
    <message>
        <source>The rival that members are measured against</source>
        <translation>El rival contra el que se mide a los miembros</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Bando</translation>
    </message>
    <message>
        <source>The rivals that members are ranked against</source>
        <translation>Los rivales contra los que se mide a los miembros</translation>
    </message>
    <message>
        <source>the typical rivals</source>
        <translation>los rivales típicos</translation>
    </message>
    <message>
        <source>a typical enemy</source>
        <translation>un enemigo típico</translation>
    </message>
    <message>
        <source>The import that progress is measured from</source>
        <translation>La importación desde la que se mide el progreso</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n member(s))</source>
        <translation>
            <numerusform>%1 (%n miembro)</numerusform>
            <numerusform>%1 (%n miembros)</numerusform>
        </translation>
    </message>
    <message>
        <source>no import yet</source>
        <translation>aún no has importado</translation>
    </message>
    <message>
        <source>The member whose progress is drawn</source>
        <translation>El miembro cuyo progreso se dibuja</translation>
    </message>
    <message>
        <source>who rose most</source>
        <translation>quien más subió</translation>
    </message>
    <message>
        <source>The column that says who is coming</source>
        <translation>La columna que dice quién viene</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>todos</translation>
    </message>
</context>
<context>
    <name>GuildCommands</name>
    <message>
        <source>%1 is a plan for %2, not for %3.</source>
        <translation>%1 es un plan de %2, no de %3.</translation>
    </message>
    <message>
        <source>Nothing says which game this is. Give --ruleset, one of: %1.</source>
        <translation>Nada indica de qué juego es. Pon --ruleset, con uno de: %1.</translation>
    </message>
    <message>
        <source>There is no member to import.</source>
        <translation>No hay ningún miembro que importar.</translation>
    </message>
    <message>
        <source>Nothing was imported. With --skip-bad, the rest would be.</source>
        <translation>No se ha importado nada. Con --skip-bad se importaría el resto.</translation>
    </message>
    <message>
        <source>The plan has no teams.</source>
        <translation>El plan no tiene bandos.</translation>
    </message>
    <message>
        <source>The plan has no team “%1”. It has: %2.</source>
        <translation>El plan no tiene el bando «%1». Tiene: %2.</translation>
    </message>
    <message>
        <source>By whole fights, as estimates.</source>
        <translation>Por combates enteros, estimados.</translation>
    </message>
    <message>
        <source>Everyone uses the normal hit.</source>
        <translation>Todos usan el golpe normal.</translation>
    </message>
</context>
<context>
    <name>GuildFiles</name>
    <message>
        <source>A text of “%1” is too long for a workbook&apos;s cell, and was cut. A CSV file keeps it whole.</source>
        <translation>Un texto de «%1» no cabe en una celda del libro y se ha recortado. En un archivo CSV se guarda entero.</translation>
    </message>
</context>
<context>
    <name>GuildImport</name>
    <message>
        <source>It is empty.</source>
        <translation>Está vacío.</translation>
    </message>
    <message>
        <source>It holds no share code, no plan, and no table with headings such as Name, Class and Level.</source>
        <translation>No contiene ningún código, ningún plan ni una tabla con encabezados como Nombre, Clase y Nivel.</translation>
    </message>
    <message>
        <source>“%1” was planned with other server rules than this plan&apos;s, so the results may differ.</source>
        <translation>«%1» se planeó con otras reglas de servidor que las de este plan, así que los resultados pueden variar.</translation>
    </message>
    <message>
        <source>%1, code %2</source>
        <translation>%1, código %2</translation>
    </message>
    <message>
        <source>It is for “%1”, a game that this version does not have.</source>
        <translation>Es de «%1», un juego que esta versión no tiene.</translation>
    </message>
    <message>
        <source>It is for %1 (%2), and this plan is for %3.</source>
        <translation>Es de %1 (%2), y este plan es de %3.</translation>
    </message>
    <message>
        <source>%1, sheet “%2”</source>
        <translation>%1, hoja «%2»</translation>
    </message>
    <message>
        <source>This sheet is hidden, so it is left out.</source>
        <translation>Esta hoja está oculta, así que no se importa.</translation>
    </message>
    <message>
        <source>This sheet has no headings such as Name, Class and Level, so it is left out.</source>
        <translation>Esta hoja no tiene encabezados como Nombre, Clase y Nivel, así que no se importa.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
</context>
<context>
    <name>GuildScope</name>
    <message>
        <source>no answer</source>
        <translation>sin respuesta</translation>
    </message>
</context>
<context>
    <name>GuildTabs</name>
    <message>
        <source>What is compared</source>
        <translation>Qué se compara</translation>
    </message>
    <message>
        <source>damage dealt to</source>
        <translation>daño que hace a</translation>
    </message>
    <message>
        <source>damage taken from</source>
        <translation>daño que recibe de</translation>
    </message>
    <message>
        <source>edge over</source>
        <translation>ventaja sobre</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Por qué</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Miembro</translation>
    </message>
    <message>
        <source>beside</source>
        <translation>frente a</translation>
    </message>
    <message>
        <source>by</source>
        <translation>por</translation>
    </message>
    <message>
        <source>Who takes whom</source>
        <translation>Quién contra quién</translation>
    </message>
    <message>
        <source>choose a team</source>
        <translation>elige un bando</translation>
    </message>
    <message>
        <source>against</source>
        <translation>contra</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>What to fix</source>
        <translation>Qué mejorar</translation>
    </message>
    <message>
        <source>The minimums</source>
        <translation>Los mínimos</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>Requisitos</translation>
    </message>
    <message>
        <source>Members of</source>
        <translation>Miembros de</translation>
    </message>
    <message>
        <source>every team</source>
        <translation>todos los bandos</translation>
    </message>
    <message>
        <source>Forget this import. The members stay as they are</source>
        <translation>Olvidar esta importación. Los miembros quedan como están</translation>
    </message>
    <message>
        <source>forget an import</source>
        <translation>olvidar una importación</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>since</source>
        <translation>desde</translation>
    </message>
    <message>
        <source>The line of</source>
        <translation>Línea de</translation>
    </message>
    <message>
        <source>Who is coming</source>
        <translation>Quién viene</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>los demás</translation>
    </message>
</context>
<context>
    <name>GuildWords</name>
    <message>
        <source>Member</source>
        <translation>Miembro</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>The mean damage of each one&apos;s usual attack on a typical enemy of level %1.</source>
        <translation>El daño medio del ataque habitual de cada uno a un enemigo típico de nivel %1.</translation>
    </message>
    <message>
        <source>Estimated against a typical rival of each kind, at level %1.</source>
        <translation>Estimado contra un rival típico de cada tipo, de nivel %1.</translation>
    </message>
    <message>
        <source>Estimated against each member of %1.</source>
        <translation>Estimado contra cada miembro de «%1».</translation>
    </message>
    <message>
        <source>With an edge above 1, the member kills sooner than the rival does.</source>
        <translation>Con una ventaja de más de 1, mata antes que el rival.</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
</context>
<context>
    <name>HeatMap</name>
    <message>
        <source>Mean damage</source>
        <translation>Daño esperado</translation>
    </message>
    <message>
        <source>Attacks to kill</source>
        <translation>Ataques para matar</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>What the member on the left deals to the one on top in one whole attack, on average.</source>
        <translation>Lo que el miembro de la izquierda le hace al de arriba en un ataque completo, en promedio.</translation>
    </message>
    <message>
        <source>The HP of the one on top over the mean damage of the member on the left. Fewer is better.</source>
        <translation>La vida del de arriba, dividida entre el daño esperado del miembro de la izquierda. Cuantos menos, mejor.</translation>
    </message>
    <message>
        <source>Above 1, the member needs fewer attacks to win than the rival does. Edge ignores time and potions.</source>
        <translation>Por encima de 1, el miembro necesita menos ataques que el rival para ganar. La ventaja no cuenta el tiempo ni las pociones.</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>Damage a second</source>
        <translation>Daño por segundo</translation>
    </message>
    <message>
        <source>Seconds to kill</source>
        <translation>Segundos para matar</translation>
    </message>
    <message>
        <source>What the member on the left deals a second to the one on top, in a whole fight. An estimate.</source>
        <translation>El daño por segundo del de la izquierda al de arriba, en un combate entero. Es una estimación.</translation>
    </message>
    <message>
        <source>The seconds that the member on the left needs to kill the one on top, without potions. An estimate.</source>
        <translation>Los segundos que tarda el de la izquierda en matar al de arriba, sin pociones. Es una estimación.</translation>
    </message>
    <message>
        <source>Above 1, the member kills the rival sooner than the rival kills them, in a long fight. An estimate.</source>
        <translation>Por encima de 1, el miembro mata antes que el rival en un combate largo. Es una estimación.</translation>
    </message>
    <message>
        <source>Damage a round</source>
        <translation>Daño por ronda</translation>
    </message>
    <message>
        <source>Rounds to kill</source>
        <translation>Rondas para matar</translation>
    </message>
    <message>
        <source>What the member on the left deals a round to the one on top, in a whole fight. An estimate.</source>
        <translation>Lo que el miembro de la izquierda le hace por ronda al de arriba, en un combate entero. Es una estimación.</translation>
    </message>
    <message>
        <source>The rounds that the member on the left needs to kill the one on top, without potions. An estimate.</source>
        <translation>Las rondas que necesita el miembro de la izquierda para matar al de arriba, sin pociones. Es una estimación.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>PLAN is a .yunque file. A - in the place of a file reads standard input.
Ids are the same in every language; “stats --json” lists those of the stats.</source>
        <translation>PLAN es un archivo .yunque. Un - en vez de un archivo lee la entrada estándar.
Los id no cambian con el idioma; «stats --json» muestra los de las estadísticas.</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 bad input, 2 bad usage.</source>
        <translation>Código de salida: 0 hecho, 1 datos erróneos, 2 uso incorrecto.</translation>
    </message>
    <message>
        <source>One attack: its damage, its steps and the hits to kill.</source>
        <translation>Un ataque: su daño, sus pasos y los golpes para matar.</translation>
    </message>
    <message>
        <source>A character&apos;s totals, and what is capped.</source>
        <translation>Los totales de un personaje y lo que pasa del tope.</translation>
    </message>
    <message>
        <source>The damage as one stat of the attacker or the target varies.</source>
        <translation>El daño al variar una estadística del atacante o del objetivo.</translation>
    </message>
    <message>
        <source>What one more line of each bonus would gain.</source>
        <translation>Lo que daría una línea más de cada bonus.</translation>
    </message>
    <message>
        <source>The best sets in the attacker&apos;s bag.</source>
        <translation>Los mejores sets de la bolsa del atacante.</translation>
    </message>
    <message>
        <source>The mean damage of everyone on everyone.</source>
        <translation>El daño esperado de todos contra todos.</translation>
    </message>
    <message>
        <source>Merges tables, share codes and plans into a plan.</source>
        <translation>Une tablas, códigos y planes en un plan.</translation>
    </message>
    <message>
        <source>The members as a .csv or .xlsx table, or an .html report.</source>
        <translation>Los miembros en una tabla .csv o .xlsx, o en un informe .html.</translation>
    </message>
    <message>
        <source>A character&apos;s share code.</source>
        <translation>El código para compartir un personaje.</translation>
    </message>
    <message>
        <source>Reads the text of an item.</source>
        <translation>Lee el texto de un objeto.</translation>
    </message>
    <message>
        <source>Reads a server&apos;s item file.</source>
        <translation>Lee el archivo de objetos de un servidor.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Órdenes:</translation>
    </message>
    <message>
        <source>The attacker&apos;s attack; by default its usual one.</source>
        <translation>El ataque del atacante; si no se indica, el habitual.</translation>
    </message>
    <message>
        <source>The target&apos;s, which counts for survival and edge.</source>
        <translation>El del objetivo, que cuenta para el aguante y la ventaja.</translation>
    </message>
    <message>
        <source>The gear set; by default the one that is worn.</source>
        <translation>El set; si no se indica, el que lleva puesto.</translation>
    </message>
    <message>
        <source>The target&apos;s gear set.</source>
        <translation>El set del objetivo.</translation>
    </message>
    <message>
        <source>The situation, such as behind=true.</source>
        <translation>La situación, por ejemplo behind=true.</translation>
    </message>
    <message>
        <source>min, mid or max: fixes every roll, but not the chances.</source>
        <translation>min, mid o max: fija las tiradas, no las probabilidades.</translation>
    </message>
    <message>
        <source>Such as attacker.dex=0:90:10, or target.block=0:30:5.</source>
        <translation>Por ejemplo attacker.dex=0:90:10 o target.block=0:30:5.</translation>
    </message>
    <message>
        <source>damage (the usual one), survival or edge.</source>
        <translation>damage (daño, el habitual), survival (aguante) o edge (ventaja).</translation>
    </message>
    <message>
        <source>How many sets to list.</source>
        <translation>Cuántos sets mostrar.</translation>
    </message>
    <message>
        <source>Stops the search then, with the best so far.</source>
        <translation>Corta ahí la búsqueda, con lo mejor hasta entonces.</translation>
    </message>
    <message>
        <source>A total that a set must reach, such as critical=30.</source>
        <translation>Un total que el set debe alcanzar, como critical=30.</translation>
    </message>
    <message>
        <source>A slot that keeps what it wears, such as weapon.</source>
        <translation>Una ranura que conserva su objeto, como weapon.</translation>
    </message>
    <message>
        <source>Another rival; the mean of the scores counts.</source>
        <translation>Otro rival; cuenta la media de las puntuaciones.</translation>
    </message>
    <message>
        <source>The game: %1.</source>
        <translation>El juego: %1.</translation>
    </message>
    <message>
        <source>Imports the good rows even if others cannot be read.</source>
        <translation>Importa las filas buenas aunque otras no se puedan leer.</translation>
    </message>
    <message>
        <source>A server&apos;s item file, whose items are then known by name.</source>
        <translation>El archivo de objetos de un servidor, para reconocerlos.</translation>
    </message>
    <message>
        <source>Prints one JSON object in the place of tables.</source>
        <translation>Escribe un objeto JSON en vez de tablas.</translation>
    </message>
    <message>
        <source>The language: %1.</source>
        <translation>El idioma: %1.</translation>
    </message>
    <message>
        <source>Prints the version.</source>
        <translation>Escribe la versión.</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opciones:</translation>
    </message>
    <message>
        <source>A whole fight: who wins a duel, and who wins a long one.</source>
        <translation>Un combate entero: quién gana un duelo y quién uno largo.</translation>
    </message>
    <message>
        <source>“rotation” is a whole fight, for both sides at once.</source>
        <translation>«rotation» es un combate entero, para los dos a la vez.</translation>
    </message>
    <message>
        <source>The % of its HP that each side heals a second; 0 for none.</source>
        <translation>El % de vida que se cura cada uno por segundo; 0, sin pociones.</translation>
    </message>
    <message>
        <source>Leaves blank what a table does not give, instead of typical.</source>
        <translation>Deja en blanco lo que la tabla no dé, en vez de lo típico.</translation>
    </message>
    <message>
        <source>That of the text files that are read, such as windows-1250.</source>
        <translation>La de los archivos de texto que se leen, como windows-1250.</translation>
    </message>
    <message>
        <source>Usage:
  yunque-cli hit PLAN MATCHUP
  yunque-cli fight PLAN MATCHUP [--potions N]
  yunque-cli stats PLAN --character NAME [--set NAME]
  yunque-cli sweep PLAN MATCHUP --vary SIDE.STAT=FROM:TO:STEP
  yunque-cli weights PLAN MATCHUP [--goal GOAL]
  yunque-cli optimize PLAN MATCHUP [--goal GOAL] [--top N] [--seconds N]
      [--at-least STAT=N]... [--lock SLOT]... [--also NAME]...
  yunque-cli ideal PLAN MATCHUP [--ordinary-only] [--lines N], and as optimize
  yunque-cli reroll PLAN MATCHUP --slot SLOT [--goal GOAL]
  yunque-cli rank PLAN [--team NAME]
  yunque-cli matrix PLAN [--attack ID] [--with KEY=VALUE]... [--roll ROLL]
  yunque-cli import FILE... -o PLAN [--ruleset ID] [--skip-bad] [--no-fill]
      [--catalog FILE [--names FILE]]
  yunque-cli export PLAN -o FILE
  yunque-cli share PLAN --character NAME
  yunque-cli item FILE --ruleset ID [--catalog FILE [--names FILE]]
  yunque-cli catalog FILE --ruleset ID [--names FILE]

  MATCHUP = --attacker NAME --target NAME [--attack ID] [--target-attack ID]
      [--set NAME] [--target-set NAME] [--with KEY=VALUE]... [--roll ROLL]
      [--monsters FILE [--names FILE]]</source>
        <extracomment>Only the words in capitals are translated.</extracomment>
        <translation>Uso:
  yunque-cli hit PLAN DUELO
  yunque-cli fight PLAN DUELO [--potions N]
  yunque-cli stats PLAN --character NOMBRE [--set NOMBRE]
  yunque-cli sweep PLAN DUELO --vary LADO.ESTADÍSTICA=DESDE:HASTA:PASO
  yunque-cli weights PLAN DUELO [--goal META]
  yunque-cli optimize PLAN DUELO [--goal META] [--top N] [--seconds N]
      [--at-least ESTADÍSTICA=N]... [--lock RANURA]... [--also NOMBRE]...
  yunque-cli ideal PLAN DUELO [--ordinary-only] [--lines N], y como optimize
  yunque-cli reroll PLAN DUELO --slot RANURA [--goal META]
  yunque-cli rank PLAN [--team NOMBRE]
  yunque-cli matrix PLAN [--attack ID] [--with CLAVE=VALOR]... [--roll TIRADA]
  yunque-cli import ARCHIVO... -o PLAN [--ruleset ID] [--skip-bad] [--no-fill]
      [--catalog ARCHIVO [--names ARCHIVO]]
  yunque-cli export PLAN -o ARCHIVO
  yunque-cli share PLAN --character NOMBRE
  yunque-cli item ARCHIVO --ruleset ID [--catalog ARCHIVO [--names ARCHIVO]]
  yunque-cli catalog ARCHIVO --ruleset ID [--names ARCHIVO]

  DUELO = --attacker NOMBRE --target NOMBRE [--attack ID] [--target-attack ID]
      [--set NOMBRE] [--target-set NOMBRE] [--with CLAVE=VALOR]... [--roll TIRADA]
      [--monsters ARCHIVO [--names ARCHIVO]]</translation>
    </message>
    <message>
        <source>The best bonuses that the worn pieces could have.</source>
        <translation>Los mejores bonus que podrían tener las piezas puestas.</translation>
    </message>
    <message>
        <source>The odds that one change of bonuses beats a worn piece.</source>
        <translation>La probabilidad de que un cambio de bonus mejore una pieza puesta.</translation>
    </message>
    <message>
        <source>The members from strongest to weakest, and what each should fix.</source>
        <translation>Los miembros, del más fuerte al más débil, y qué debe arreglar cada uno.</translation>
    </message>
    <message>
        <source>Advice goes by it if no attack is given or usual.</source>
        <translation>Los consejos lo usan si no se indica un ataque ni hay uno habitual.</translation>
    </message>
    <message>
        <source>Changes lines 1 to 5 alone.</source>
        <translation>Solo cambia los bonus del 1.º al 5.º.</translation>
    </message>
    <message>
        <source>The options of a piece in MU, or its affix slots in PSO2.</source>
        <translation>Las opciones de cada parte en MU, o sus huecos de afijo en PSO2.</translation>
    </message>
    <message>
        <source>A server&apos;s mob_proto.txt, for a name such as monster:1093.</source>
        <translation>El mob_proto.txt de un servidor, para un nombre como monster:1093.</translation>
    </message>
    <message>
        <source>The file of names that goes with Metin2&apos;s items or monsters.</source>
        <translation>El archivo de nombres de los objetos o los monstruos de Metin2.</translation>
    </message>
    <message>
        <source>The team to rank, or that of an imported table without a Team column.</source>
        <translation>El equipo que se clasifica, o el de una tabla importada sin columna Equipo.</translation>
    </message>
</context>
<context>
    <name>HitText</name>
    <message>
        <source>not this time</source>
        <translation>esta vez no</translation>
    </message>
    <message>
        <source>it comes up</source>
        <translation>sale</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>Every roll</source>
        <translation>Todas las tiradas</translation>
    </message>
    <message>
        <source>Lowest roll</source>
        <translation>Tirada mínima</translation>
    </message>
    <message>
        <source>Middle roll</source>
        <translation>Tirada media</translation>
    </message>
    <message>
        <source>Highest roll</source>
        <translation>Tirada máxima</translation>
    </message>
    <message>
        <source>%1 uses %2 on %3</source>
        <translation>%1 usa %2 contra %3</translation>
    </message>
    <message>
        <source>Hit %1</source>
        <translation>Golpe %1</translation>
    </message>
    <message>
        <source>Hits %1 to %2, each</source>
        <translation>Golpes %1 a %2, cada uno</translation>
    </message>
    <message>
        <source>%1: no</source>
        <translation>%1: no</translation>
    </message>
    <message>
        <source>A whole fight of %1 against %2</source>
        <translation>Combate entero de %1 contra %2</translation>
    </message>
</context>
<context>
    <name>HitsSeen</name>
    <message>
        <source>“%1” is not a damage. Type whole numbers with spaces between them.</source>
        <translation>«%1» no es una cifra de daño. Escribe números enteros separados por espacios.</translation>
    </message>
    <message>
        <source>“%1” could be one hit or several. Type the hits without commas, with spaces between them.</source>
        <translation>«%1» puede ser un golpe o varios. Escribe los golpes sin comas, separados por espacios.</translation>
    </message>
</context>
<context>
    <name>IdentityRows</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Rama</translation>
    </message>
    <message>
        <source>Sex</source>
        <translation>Sexo</translation>
    </message>
    <message>
        <source>A rival: I only know its totals</source>
        <translation>Es un rival: solo conozco sus totales</translation>
    </message>
    <message>
        <source>A rival becomes the target when you choose it in the list.</source>
        <translation>Un rival pasa a ser el objetivo cuando lo eliges en la lista.</translation>
    </message>
    <message>
        <source>Its figures are assumed</source>
        <translation>Sus cifras son supuestas</translation>
    </message>
    <message>
        <source>Untick this once you have typed the real ones.</source>
        <translation>Desmárcalo cuando hayas escrito las reales.</translation>
    </message>
    <message>
        <source>Subclass</source>
        <translation>Subclase</translation>
    </message>
    <message>
        <source>Subclass level</source>
        <translation>Nivel de la subclase</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Raza</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>The level must be from 1 to %1, not “%2”.</source>
        <translation>El nivel debe ir de 1 a %1, no «%2».</translation>
    </message>
</context>
<context>
    <name>ImportPlace</name>
    <message>
        <source>%1, row %2</source>
        <translation>%1, fila %2</translation>
    </message>
    <message>
        <source>%1, row %2, column %3</source>
        <translation>%1, fila %2, columna %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ImportPreview</name>
    <message>
        <source>New: %1.  Changed: %2.  Unchanged: %3.  Unreadable: %4.</source>
        <translation>Nuevos: %1.  Con cambios: %2.  Sin cambios: %3.  Ilegibles: %4.</translation>
    </message>
</context>
<context>
    <name>ItemCommands</name>
    <message>
        <source>The text does not say where the item is worn.</source>
        <translation>El texto no dice dónde se lleva el objeto.</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>«%1»: %2</translation>
    </message>
    <message>
        <source>Names were read as %1; --encoding chooses another.</source>
        <translation>Los nombres se han leído como %1; con --encoding eliges otra codificación.</translation>
    </message>
</context>
<context>
    <name>ItemFields</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Ranura</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Piece of</source>
        <translation>Pieza de</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Catálogo</translation>
    </message>
    <message>
        <source>Upgraded to</source>
        <translation>Mejorado a</translation>
    </message>
    <message>
        <source>Also fits</source>
        <translation>También cabe en</translation>
    </message>
    <message>
        <source>Keeps empty</source>
        <translation>Deja libre</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>De serie</translation>
    </message>
    <message>
        <source>Exact line</source>
        <translation>Línea exacta</translation>
    </message>
    <message>
        <source>Other data</source>
        <translation>Otros datos</translation>
    </message>
    <message>
        <source>What you would lose without each line. Choose the goal on the Improve page.</source>
        <translation>Lo que perderías sin cada bonus. El objetivo se elige en la página Mejorar.</translation>
    </message>
    <message>
        <source>Worth %1 to your goal (%2): without it, %3 instead of %4. Choose the goal on the Improve page.</source>
        <translation>Aporta %1 a tu objetivo (%2): sin él, %3 en vez de %4. El objetivo se elige en la página Mejorar.</translation>
    </message>
</context>
<context>
    <name>ItemFigureRows</name>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>The item&apos;s level must be from +0 to +%1, not “%2”.</source>
        <translation>El nivel del objeto debe estar entre +0 y +%1, no «%2».</translation>
    </message>
    <message>
        <source>Item level</source>
        <translation>Nivel del objeto</translation>
    </message>
    <message>
        <source>The item&apos;s own figures follow it.</source>
        <translation>Las cifras propias del objeto cambian con él.</translation>
    </message>
    <message>
        <source>up to +%1</source>
        <translation>hasta +%1</translation>
    </message>
    <message>
        <source>Piece of the set</source>
        <translation>Pieza del set</translation>
    </message>
    <message>
        <source>Copy level and options to the rest of the set</source>
        <translation>Copiar nivel y opciones al resto del set</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>hace falta</translation>
    </message>
    <message>
        <source>Without it the damage comes out too low.</source>
        <translation>Sin este dato, el daño sale demasiado bajo.</translation>
    </message>
    <message>
        <source>recognised</source>
        <translation>de serie</translation>
    </message>
    <message>
        <source>A stock weapon with this range has this upgrade. Correct it if your server&apos;s differs.</source>
        <translation>En el juego original, un arma con este valor de ataque tiene este extra. Corrígelo si en tu servidor es otro.</translation>
    </message>
    <message>
        <source>Add a built-in bonus</source>
        <translation>Añadir un bonus de serie</translation>
    </message>
    <message>
        <source>Built-in bonuses</source>
        <translation>Bonus de serie</translation>
    </message>
    <message>
        <source>Those that every copy of this item has.</source>
        <translation>Los que trae siempre este objeto.</translation>
    </message>
    <message>
        <source>Use this version in “%1” too</source>
        <translation>Usar esta versión también en «%1»</translation>
    </message>
    <message>
        <source>A change to an item stays in the set that you made it in.</source>
        <translation>Lo que cambias en un objeto se queda en el set donde lo cambias.</translation>
    </message>
</context>
<context>
    <name>ItemLineRows</name>
    <message>
        <source>too many</source>
        <translation>demasiados</translation>
    </message>
    <message>
        <source>The stock game does not roll this, but servers differ. It still counts.</source>
        <translation>En el juego original esto no sale, pero cada servidor es distinto. Cuenta igual.</translation>
    </message>
    <message>
        <source>Add the built-in bonuses first: these raise them.</source>
        <translation>Mejoran los bonus de serie: añade esos primero.</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Cuántos</translation>
    </message>
    <message>
        <source>Click to swap it for another bonus.</source>
        <translation>Haz clic para cambiarlo por otro bonus.</translation>
    </message>
</context>
<context>
    <name>ItemOptionRows</name>
    <message>
        <source>add “%1”</source>
        <translation>añadir «%1»</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language that you are translating into, in that language.</extracomment>
        <translation>Español</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
</context>
<context>
    <name>LineFields</name>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>lowers damage</source>
        <translation>baja el daño</translation>
    </message>
    <message>
        <source>This is %1. For 10 % more damage, type 110.</source>
        <translation>Esto es %1. Para un 10 % más de daño, escribe 110.</translation>
    </message>
    <message>
        <source>add “%1”</source>
        <translation>añadir «%1»</translation>
    </message>
</context>
<context>
    <name>ListCells</name>
    <message>
        <source>“%1” is not a skill of this game.</source>
        <translation>«%1» no es una habilidad de este juego.</translation>
    </message>
    <message>
        <source>“%1” needs its level after it.</source>
        <translation>A «%1» le falta su nivel detrás.</translation>
    </message>
    <message>
        <source>“%1” is not a stat of this game.</source>
        <translation>«%1» no es una estadística de este juego.</translation>
    </message>
    <message>
        <source>“%1” is not a skill level.</source>
        <translation>«%1» no es un nivel de habilidad.</translation>
    </message>
    <message>
        <source>“%1” is not a buff of this game.</source>
        <translation>«%1» no es un buff de este juego.</translation>
    </message>
    <message>
        <source>“%1” is not a caster&apos;s stat with its value.</source>
        <translation>«%1» no es una estadística de quien lanza el buff, con su valor.</translation>
    </message>
</context>
<context>
    <name>MemberChanges</name>
    <message>
        <source>Gear</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Other details</source>
        <translation>Otros detalles</translation>
    </message>
</context>
<context>
    <name>MemberEdit</name>
    <message>
        <source>This game has no column “%1”.</source>
        <translation>Este juego no tiene la columna «%1».</translation>
    </message>
    <message>
        <source>“%1” is not a range such as 237-277.</source>
        <translation>«%1» no es un rango como 237-277.</translation>
    </message>
    <message>
        <source>A new member needs a class.</source>
        <translation>Un miembro nuevo necesita una clase.</translation>
    </message>
    <message>
        <source>A new member needs a level.</source>
        <translation>Un miembro nuevo necesita un nivel.</translation>
    </message>
    <message>
        <source>“%1” contradicts another cell or the gear.</source>
        <translation>«%1» contradice a otra celda o al equipo que lleva.</translation>
    </message>
    <message>
        <source>This text is longer than a spreadsheet&apos;s cell can be.</source>
        <translation>Este texto es más largo de lo que cabe en una celda de una hoja de cálculo.</translation>
    </message>
</context>
<context>
    <name>MemberList</name>
    <message>
        <source>“%1” could be any of %2. Spell the name as the plan does.</source>
        <translation>«%1» puede ser cualquiera de estos: %2. Escribe el nombre igual que en el plan.</translation>
    </message>
</context>
<context>
    <name>MemberMerge</name>
    <message>
        <source>This row has no name.</source>
        <translation>Esta fila no tiene nombre.</translation>
    </message>
    <message>
        <source>A character has no name.</source>
        <translation>Un personaje no tiene nombre.</translation>
    </message>
    <message>
        <source>Another member is called “%1”, so this one is “%2”.</source>
        <translation>Otro miembro se llama «%1», así que este es «%2».</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>“%1” is also in %2. Where the two differ, this one counts.</source>
        <translation>«%1» también está en %2. En lo que no coincidan, cuenta este.</translation>
    </message>
    <message>
        <source>before %1</source>
        <translation>antes de %1</translation>
    </message>
    <message>
        <source>In two sheets or files, of which the later counts: %1.</source>
        <translation>Están en dos hojas o archivos, y vale el último: %1.</translation>
    </message>
</context>
<context>
    <name>MemberRow</name>
    <message>
        <source>%1: without “%2”, “%3” is taken as it stands and may be too high.</source>
        <translation>%1: sin «%2», «%3» se toma tal cual y puede quedar demasiado alto.</translation>
    </message>
    <message>
        <source>%1: the weapon “%2” has no figures. Give its catalogue name with its upgrade, or columns for its figures.</source>
        <translation>%1: el arma «%2» no tiene cifras. Pon su nombre del catálogo con su refinado, o añade columnas con sus cifras.</translation>
    </message>
    <message>
        <source>%1: “%2” is read as a percent. For that many times, write an x in front.</source>
        <translation>%1: «%2» se lee como porcentaje. Si es un factor, pon una x delante.</translation>
    </message>
    <message>
        <source>Not in the catalogue, so they get the figures of a typical weapon, marked ≈: %1.</source>
        <translation>Estas armas no están en el catálogo, así que llevan las cifras de una típica, marcadas con ≈. %1.</translation>
    </message>
    <message>
        <source>%1 is not in the catalogue, so it gets the figures of a typical weapon, marked ≈.</source>
        <translation>%1 no está en el catálogo, así que lleva las cifras de un arma típica, marcadas con ≈.</translation>
    </message>
    <message>
        <source>Of “%1”, only the class is read.</source>
        <translation>De «%1» solo se lee la clase.</translation>
    </message>
    <message>
        <source>Only the class is read of: %1.</source>
        <translation>Solo se lee la clase de: %1.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>“%1” is taken as it stands and may be too high, for lack of “%2”:</source>
        <translation>Como falta «%2», «%1» se toma tal cual y puede salir de más:</translation>
    </message>
    <message>
        <source>Their weapons have no figures: %1. Give catalogue names with their upgrade, or columns for the figures.</source>
        <translation>Sus armas no tienen cifras: %1. Pon el nombre del catálogo con su mejora, o columnas con las cifras.</translation>
    </message>
</context>
<context>
    <name>MemberTable</name>
    <message>
        <source>No column is headed “Name”.</source>
        <translation>Ninguna columna se titula «Nombre».</translation>
    </message>
    <message>
        <source>The table has no members under its headings.</source>
        <translation>La tabla no tiene miembros bajo sus encabezados.</translation>
    </message>
    <message>
        <source>This column has no heading, so it is left out.</source>
        <translation>Esta columna no tiene encabezado, así que se omite.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>The heading “%1” is ambiguous. Say which it is: %2.</source>
        <translation>El encabezado «%1» es ambiguo. Indica cuál es: %2.</translation>
    </message>
    <message>
        <source>“%1” is a formula&apos;s error.</source>
        <translation>«%1» es el error de una fórmula.</translation>
    </message>
    <message>
        <source>“%1” contradicts column %2, which is also “%3”.</source>
        <translation>«%1» contradice a la columna %2, que también es «%3».</translation>
    </message>
    <message>
        <source>The file ends in the middle of this row.</source>
        <translation>El archivo termina a mitad de esta fila.</translation>
    </message>
    <message>
        <source>“%1” is past the last heading. A cell that holds the separator needs quotation marks.</source>
        <translation>«%1» queda más allá del último encabezado. Una celda que contiene el separador debe ir entre comillas.</translation>
    </message>
    <message>
        <source>“%1” is not a member&apos;s row, so it is left out.</source>
        <translation>«%1» no es la fila de un miembro, así que se omite.</translation>
    </message>
    <message>
        <source>An earlier Yunque exported this table, so its blanks are not filled in with typical figures.</source>
        <translation>Esta tabla la exportó una versión anterior de Yunque, así que sus celdas vacías no se rellenan con cifras típicas.</translation>
    </message>
    <message>
        <source>The row of “%1” is hidden in the workbook, and is read like the others.</source>
        <translation>La fila de «%1» está oculta en el libro, y se lee como las demás.</translation>
    </message>
    <message>
        <source>Their rows are hidden in the workbook, and are read like the others: %1.</source>
        <translation>Sus filas están ocultas en el libro, y se leen como las demás: %1.</translation>
    </message>
    <message>
        <source>Another column is read as “%1”, so “%2” is kept as your own.</source>
        <translation>Ya hay otra columna que se lee como «%1», así que «%2» se guarda como columna tuya.</translation>
    </message>
    <message>
        <source>Columns without a heading are left out: %1.</source>
        <translation>Las columnas sin encabezado se quedan fuera: %1.</translation>
    </message>
    <message>
        <source>%1 is no figure that Yunque knows, so it is kept as a column of your own.</source>
        <translation>%1 no es una cifra que Yunque conozca, así que se guarda como columna tuya.</translation>
    </message>
    <message>
        <source>These are no figures that Yunque knows, so they are kept as columns of your own: %1.</source>
        <translation>No son cifras que Yunque conozca, así que se guardan como columnas tuyas: %1.</translation>
    </message>
</context>
<context>
    <name>PairEditors</name>
    <message>
        <source>Click to put another of ours against this rival.</source>
        <translation>Haz clic para poner a otro de los tuyos contra este rival.</translation>
    </message>
    <message>
        <source>You fixed this pair.</source>
        <translation>Esta pareja la has fijado tú.</translation>
    </message>
    <message>
        <source>Choose a rival to fix this pair. The rest are paired anew.</source>
        <translation>Elige un rival para fijar esta pareja. Los demás se reparten de nuevo.</translation>
    </message>
    <message>
        <source>Click to open this duel.</source>
        <translation>Haz clic para abrir este duelo.</translation>
    </message>
    <message>
        <source>Whoever is best</source>
        <translation>El que más convenga</translation>
    </message>
</context>
<context>
    <name>PassiveRows</name>
    <message>
        <source>%1, as subclass</source>
        <translation>%1, como subclase</translation>
    </message>
    <message>
        <source>Other skills</source>
        <translation>Otras habilidades</translation>
    </message>
    <message>
        <source>not counted now</source>
        <translation>ahora no cuenta</translation>
    </message>
    <message>
        <source>It counts with: %1.</source>
        <translation>Cuenta con: %1.</translation>
    </message>
    <message>
        <source>%1 attack</source>
        <translation>%1 de ataque</translation>
    </message>
</context>
<context>
    <name>PlanFile</name>
    <message>
        <source>Line %1 is not UTF-8 text. If you edited the plan, save it as UTF-8.</source>
        <translation>La línea %1 no es texto UTF-8. Si has editado el plan, guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>Its previous version cannot be kept as %1. %2</source>
        <translation>No se puede conservar su versión anterior como %1. %2</translation>
    </message>
    <message>
        <source>Another program is changing it. If none is, delete %1.</source>
        <translation>Otro programa lo está modificando. Si no es así, borra %1.</translation>
    </message>
    <message>
        <source>%1 is saved.</source>
        <translation>Se ha guardado %1.</translation>
    </message>
</context>
<context>
    <name>PlanFiles</name>
    <message>
        <source>My character</source>
        <translation>Mi personaje</translation>
    </message>
    <message>
        <source>Open a plan</source>
        <translation>Abrir un plan</translation>
    </message>
    <message>
        <source>Yunque plans (*.yunque)</source>
        <translation>Planes de Yunque (*.yunque)</translation>
    </message>
    <message>
        <source>Save the plan</source>
        <translation>Guardar el plan</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>¿Guardar los cambios de «%1»?</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>The matchup that this plan was saved on cannot be shown. %1

Open it on another?</source>
        <translation>No se puede mostrar el enfrentamiento con el que se guardó este plan. %1

¿Abrirlo con otro?</translation>
    </message>
    <message>
        <source>New plan</source>
        <translation>Plan nuevo</translation>
    </message>
    <message>
        <source>Which game is it for?</source>
        <translation>¿Para qué juego es?</translation>
    </message>
    <message>
        <source>“%1” has changed on disk since it was opened here, perhaps in another window. Saving over it loses those changes.</source>
        <translation>«%1» ha cambiado en el disco desde que se abrió aquí, quizá en otra ventana. Si guardas encima, se pierden esos cambios.</translation>
    </message>
    <message>
        <source>Save &amp;as another file…</source>
        <translation>Guardar &amp;como otro archivo…</translation>
    </message>
    <message>
        <source>Save &amp;over it</source>
        <translation>Guardar &amp;encima</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Yunque closed with unsaved work on “%1”, last kept on %2. Do you want it back?</source>
        <translation>Yunque se cerró con trabajo sin guardar en «%1». La última copia es del %2. ¿Quieres recuperarlo?</translation>
    </message>
    <message>
        <source>&amp;Recover it</source>
        <translation>&amp;Recuperarlo</translation>
    </message>
    <message>
        <source>&amp;Discard it</source>
        <translation>&amp;Descartarlo</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Más tarde</translation>
    </message>
</context>
<context>
    <name>PlotMarks</name>
    <message>
        <source>%1k</source>
        <translation>%1k</translation>
    </message>
    <message>
        <source>With a set of +%1</source>
        <translation>Con un set de +%1</translation>
    </message>
    <message>
        <source>Hits that land</source>
        <translation>Golpes que entran</translation>
    </message>
</context>
<context>
    <name>Plots</name>
    <message>
        <source>%1 of the attacker</source>
        <translation>%1 del atacante</translation>
    </message>
    <message>
        <source>%1 of the target</source>
        <translation>%1 del objetivo</translation>
    </message>
    <message>
        <source>Damage against: %1</source>
        <translation>Daño según: %1</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Daño</translation>
    </message>
    <message>
        <source>Nothing to show.</source>
        <translation>Nada que mostrar.</translation>
    </message>
    <message>
        <source>Weakest that lands</source>
        <translation>Mínimo al acertar</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Promedio</translation>
    </message>
    <message>
        <source>Spread of damage</source>
        <translation>Reparto del daño</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>Chance to kill within a number of hits</source>
        <translation>Probabilidad de matar según el número de golpes</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Golpes</translation>
    </message>
    <message>
        <source>It cannot be computed with this HP.</source>
        <translation>No se puede calcular con esta vida.</translation>
    </message>
    <message>
        <source>This attack never kills: it does no damage.</source>
        <translation>Este ataque nunca mata: no hace daño.</translation>
    </message>
    <message>
        <source>Chance to kill</source>
        <translation>Probabilidad de matar</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Total damage of the combo</source>
        <translation>Daño total del combo</translation>
    </message>
    <message>
        <source>It kills</source>
        <translation>Mata</translation>
    </message>
    <message>
        <source>The target lives</source>
        <translation>El objetivo sobrevive</translation>
    </message>
    <message>
        <source>cap</source>
        <translation>tope</translation>
    </message>
    <message>
        <source>kills from here</source>
        <translation>mata desde aquí</translation>
    </message>
    <message>
        <source>no more change</source>
        <translation>ya no cambia</translation>
    </message>
    <message>
        <source>Dealt by %1</source>
        <translation>Daño de %1</translation>
    </message>
</context>
<context>
    <name>ProgressPost</name>
    <message>
        <source>Who improved</source>
        <translation>Quién ha mejorado</translation>
    </message>
    <message>
        <source>Each import is kept with its date. Import your members now and again next week, to see who rose and who fell.</source>
        <translation>Cada importación se guarda con su fecha. Importa a tus miembros ahora y otra vez la semana que viene, y verás quién sube y quién baja.</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>Suben</translation>
    </message>
    <message>
        <source>Fell</source>
        <translation>Bajan</translation>
    </message>
    <message>
        <source>Joined</source>
        <translation>Nuevos</translation>
    </message>
    <message>
        <source>Did not answer</source>
        <translation>No han respondido</translation>
    </message>
    <message>
        <source>As before</source>
        <translation>Siguen igual</translation>
    </message>
    <message>
        <source>Too little to compare</source>
        <translation>Sin datos para comparar</translation>
    </message>
    <message>
        <source>Who improved since %1</source>
        <translation>Quién ha mejorado desde el %1</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Qué ha cambiado</translation>
    </message>
    <message>
        <source>Nothing has changed yet. Import the next answers to see who rose and who fell.</source>
        <translation>Aún no ha cambiado nada. Importa las próximas respuestas y verás quién sube y quién baja.</translation>
    </message>
    <message>
        <source>Rose: %1. Fell: %2. Joined: %3. Did not answer: %4.</source>
        <translation>Suben: %1. Bajan: %2. Nuevos: %3. Sin responder: %4.</translation>
    </message>
    <message>
        <source>≈ marks an assumed figure.</source>
        <translation>≈ marca una cifra supuesta.</translation>
    </message>
    <message>
        <source>Skills, buffs or other details</source>
        <translation>Habilidades, buffs u otros detalles</translation>
    </message>
</context>
<context>
    <name>RankingPosts</name>
    <message>
        <source>Who is strongest</source>
        <translation>Quién es más fuerte</translation>
    </message>
    <message>
        <source>%1 is the strongest, and %2 the weakest.</source>
        <translation>%1 encabeza la clasificación, y %2 la cierra.</translation>
    </message>
    <message>
        <source>What a member did not give is assumed from a typical character.</source>
        <translation>Lo que alguien no ha dicho se supone de un personaje típico.</translation>
    </message>
    <message>
        <source>What to fix first</source>
        <translation>Qué mejorar primero</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Primero</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Ganancia</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>%1 comes first for %2 of %3.</source>
        <translation>«%1» es lo primero para %2 de %3.</translation>
    </message>
    <message>
        <source>A wasted bonus, or else the one more line that gains most. ≈ marks a bonus that the member did not give.</source>
        <translation>Un bonus que le sobra o, si no, la línea con la que más gana. ≈ marca un bonus del que no ha dicho cuánto lleva.</translation>
    </message>
    <message>
        <source>Import your members, or choose another team.</source>
        <translation>Importa a tus miembros, o elige otro bando.</translation>
    </message>
    <message>
        <source>Gave too little to be ranked</source>
        <translation>Sin datos suficientes para clasificar</translation>
    </message>
    <message>
        <source>Cannot be ranked</source>
        <translation>No se pueden clasificar</translation>
    </message>
    <message>
        <source>Offence</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>The damage that the member deals a second.</source>
        <translation>El daño que hace por segundo.</translation>
    </message>
    <message>
        <source>The damage that the member deals a round.</source>
        <translation>El daño que hace por ronda.</translation>
    </message>
    <message>
        <source>Endurance</source>
        <translation>Aguante</translation>
    </message>
    <message>
        <source>The seconds that the member lasts, without potions.</source>
        <translation>Los segundos que aguanta, sin pociones.</translation>
    </message>
    <message>
        <source>The rounds that the member lasts, without potions.</source>
        <translation>Las rondas que aguanta, sin pociones.</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>Supuesto</translation>
    </message>
    <message>
        <source>How many of the figures that count were not given, and come from a typical character.</source>
        <translation>Qué parte de las cifras que cuentan no ha dicho, y sale de un personaje típico.</translation>
    </message>
    <message>
        <source>damage %1 · %2 assumed</source>
        <translation>daño %1 · %2 supuesto</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 rounds</source>
        <translation>%1 rondas</translation>
    </message>
    <message>
        <source>%1 · deals %2 · lasts %3 · %4 assumed</source>
        <translation>%1 · pega %2 · aguanta %3 · %4 supuesto</translation>
    </message>
    <message>
        <source>%1 (gains %2)</source>
        <translation>%1 (gana %2)</translation>
    </message>
    <message>
        <source>No single line gains anything</source>
        <translation>Con una sola línea no gana nada</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Roster</source>
        <translation>Miembros</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>The heat map is left out: it has more than %1 on a side. Choose two teams.</source>
        <translation>El mapa de calor no se incluye: tiene más de %1 por lado. Elige dos bandos.</translation>
    </message>
    <message>
        <source>Nobody has any.</source>
        <translation>Nadie tiene avisos.</translation>
    </message>
</context>
<context>
    <name>RequirementsPost</name>
    <message>
        <source>Who meets the requirements</source>
        <translation>Quién cumple los requisitos</translation>
    </message>
    <message>
        <source>Falls short in</source>
        <translation>Qué le falta</translation>
    </message>
    <message>
        <source>Import your members, or choose another team.</source>
        <translation>Importa a tus miembros, o elige otro bando.</translation>
    </message>
    <message>
        <source>Add a minimum, for everyone or for one class.</source>
        <translation>Añade un mínimo, para todos o para una clase.</translation>
    </message>
    <message>
        <source>Fall short</source>
        <translation>No llegan</translation>
    </message>
    <message>
        <source>Did not give a figure</source>
        <translation>Les falta dar alguna cifra</translation>
    </message>
    <message>
        <source>Meet them all</source>
        <translation>Los cumplen todos</translation>
    </message>
    <message>
        <source>%1 of %2 meet every requirement.</source>
        <translation>Cumplen todos los requisitos: %1 de %2.</translation>
    </message>
    <message>
        <source>At least, without buffs: %1. An assumed figure meets none.</source>
        <translation>Como mínimo, sin buffs: %1. Una cifra supuesta no cumple ninguno.</translation>
    </message>
    <message>
        <source>%1 %2 (%3 short)</source>
        <translation>%1 %2 (a %3 del mínimo)</translation>
    </message>
    <message>
        <source>not given: %1</source>
        <translation>sin decir: %1</translation>
    </message>
</context>
<context>
    <name>RowGroups</name>
    <message>
        <source>“%1” also answered in row %2. The later answer counts.</source>
        <translation>«%1» también respondió en la fila %2. Vale la última respuesta.</translation>
    </message>
    <message>
        <source>They answered more than once, and the later answer counts: %1.</source>
        <translation>Han respondido más de una vez, y vale la última respuesta: %1.</translation>
    </message>
    <message>
        <source>Ours</source>
        <translation>Los nuestros</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>Los suyos</translation>
    </message>
</context>
<context>
    <name>ShareCode</name>
    <message>
        <source>This share code is from a newer version of Yunque. Update to read it.</source>
        <translation>Este código es de una versión más nueva de Yunque. Actualiza para leerlo.</translation>
    </message>
    <message>
        <source>This share code is incomplete. Copy it again, from its first letter to its last.</source>
        <translation>Este código está incompleto. Cópialo otra vez, de la primera letra a la última.</translation>
    </message>
    <message>
        <source>This share code is damaged. Ask for it again.</source>
        <translation>Este código está dañado. Pídelo otra vez.</translation>
    </message>
</context>
<context>
    <name>StagedFile</name>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>No es un archivo normal.</translation>
    </message>
    <message>
        <source>It is read-only.</source>
        <translation>Es de solo lectura.</translation>
    </message>
    <message>
        <source>Another program has it open. Close it in Excel or in your editor, or wait for OneDrive or the antivirus to finish, and try again.</source>
        <translation>Otro programa lo tiene abierto. Ciérralo en Excel o en tu editor, o espera a que terminen OneDrive o el antivirus, y vuelve a intentarlo.</translation>
    </message>
</context>
<context>
    <name>StaleVeil</name>
    <message>
        <source>Out of date</source>
        <translation>Desactualizado</translation>
    </message>
</context>
<context>
    <name>SurveyTabs</name>
    <message>
        <source>Attacks</source>
        <translation>Ataques</translation>
    </message>
    <message>
        <source>Your own attacks</source>
        <translation>Tus propios ataques</translation>
    </message>
    <message>
        <source>What can I farm?</source>
        <translation>¿Qué puedo farmear?</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monstruos</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Metines</translation>
    </message>
    <message>
        <source>Bosses</source>
        <translation>Jefes</translation>
    </message>
    <message>
        <source>Against a boss</source>
        <translation>Contra un jefe</translation>
    </message>
    <message>
        <source>Choose a boss…</source>
        <translation>Elegir un jefe…</translation>
    </message>
    <message>
        <source>Monsters, stones and bosses</source>
        <translation>Monstruos, metines y jefes</translation>
    </message>
    <message>
        <source>Type its name</source>
        <translation>Escribe su nombre</translation>
    </message>
    <message>
        <source>Within %1 levels of yours, one at a time. Load your server&apos;s under Server, Its items.</source>
        <translation>A %1 niveles o menos del tuyo, de uno en uno. Carga los de tu servidor en Servidor, Sus objetos.</translation>
    </message>
</context>
<context>
    <name>TableWriter</name>
    <message>
        <source>Left blank on the target: %1.</source>
        <translation>En blanco en el objetivo: %1.</translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message>
        <source>Mean</source>
        <translation>Promedio</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Least landed</source>
        <translation>Mínimo al acertar</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Mean damage</source>
        <translation>Daño esperado</translation>
    </message>
    <message>
        <source>Whole cast, %1 hits</source>
        <translation>Habilidad entera, %1 golpes</translation>
    </message>
    <message>
        <source>Hits to kill</source>
        <translation>Golpes para matar</translation>
    </message>
    <message>
        <source>Damage per second (estimate)</source>
        <translation>Daño por segundo (estimado)</translation>
    </message>
    <message>
        <source>Kind of hit</source>
        <translation>Tipo de golpe</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Cálculo</translation>
    </message>
    <message>
        <source>Mean damage of a hit by the one on the left, on the one on top</source>
        <translation>Daño esperado de un golpe: ataca el de la izquierda y lo recibe el de arriba</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>Una línea</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Ganancia</translation>
    </message>
    <message>
        <source>No set was found.</source>
        <translation>No se ha encontrado ningún set.</translation>
    </message>
    <message>
        <source>Proved best.</source>
        <translation>Es el mejor, seguro.</translation>
    </message>
    <message>
        <source>Best so far: the time ran out.</source>
        <translation>El mejor hasta ahora: se acabó el tiempo.</translation>
    </message>
    <message>
        <source>Unknown bonus</source>
        <translation>Bonus desconocido</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Ranura</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>Items: %1. Rows left out: %2.</source>
        <translation>Objetos: %1. Filas omitidas: %2.</translation>
    </message>
    <message>
        <source>Range when it lands</source>
        <translation>Rango al acertar</translation>
    </message>
    <message>
        <source>Chance to kill by hit %1</source>
        <translation>Probabilidad de matar al llegar al golpe %1</translation>
    </message>
    <message>
        <source>Beside the hit</source>
        <translation>Además del golpe</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>The sets after the first list only what they change in it.</source>
        <translation>Los sets que siguen al primero muestran solo lo que le cambian.</translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Goes on</source>
        <translation>Sale en</translation>
    </message>
    <message>
        <source>Lines that no item rolls</source>
        <translation>Bonus que no salen en ningún objeto</translation>
    </message>
    <message>
        <source>Lines that gain nothing</source>
        <translation>Bonus que no dan nada</translation>
    </message>
    <message>
        <source>Worn</source>
        <translation>Equipado</translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation>Ideal</translation>
    </message>
    <message>
        <source>Next steps</source>
        <translation>Próximos pasos</translation>
    </message>
    <message>
        <source>One change beats it</source>
        <translation>Un cambio la mejora</translation>
    </message>
    <message>
        <source>One change makes it worse</source>
        <translation>Un cambio la empeora</translation>
    </message>
    <message>
        <source>Changes for an even chance</source>
        <translation>Cambios para un 50 %</translation>
    </message>
    <message>
        <source>Changes for 90 %</source>
        <translation>Cambios para un 90 %</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monstruo</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
</context>
<context>
    <name>TextCells</name>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>“%1” cannot be empty.</source>
        <translation>«%1» no puede quedar en blanco.</translation>
    </message>
    <message>
        <source>“%1” is not a level from 1 to %2.</source>
        <translation>«%1» no es un nivel entre 1 y %2.</translation>
    </message>
    <message>
        <source>“%1” is not known under “%2”.</source>
        <translation>«%1» no se reconoce en «%2».</translation>
    </message>
    <message>
        <source>“%1” is not a branch of the class %2.</source>
        <translation>«%1» no es una rama de la clase %2.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>These would do: %1.</source>
        <translation>Valdría: %1.</translation>
    </message>
</context>
<context>
    <name>Tooltip</name>
    <message>
        <source>%1, from the catalogue</source>
        <translation>%1, del catálogo</translation>
    </message>
    <message>
        <source>Its name, which is not in the catalogue</source>
        <translation>Su nombre, que no está en el catálogo</translation>
    </message>
    <message>
        <source>%1; not in the catalogue, so it has only what the text says</source>
        <translation>%1; no está en el catálogo, así que solo tiene lo que dice el texto</translation>
    </message>
    <message>
        <source>This is binary data, not the text of an item.</source>
        <translation>Esto no es el texto de un objeto, sino otro tipo de archivo.</translation>
    </message>
    <message>
        <source>This is too long for one item: %1 characters, and %2 is the most.</source>
        <translation>Es demasiado largo para un objeto: %1 caracteres, y el máximo es %2.</translation>
    </message>
    <message>
        <source>There is no text to read.</source>
        <translation>No hay texto que leer.</translation>
    </message>
    <message>
        <source>Nothing here reads as an item of this game. “%1”: %2</source>
        <translation>Nada de esto parece un objeto de este juego. «%1»: %2</translation>
    </message>
    <message>
        <source>%1, the effect of what is above; counted once</source>
        <translation>%1, el efecto de lo anterior; cuenta una vez</translation>
    </message>
    <message>
        <source>%1, built in</source>
        <translation>%1, de serie</translation>
    </message>
    <message>
        <source>%1: the value is missing, or is not one that it can have</source>
        <translation>%1: falta el valor, o no es válido</translation>
    </message>
    <message>
        <source>No item has %1. Check the figure</source>
        <translation>Ningún objeto tiene %1. Revisa la cifra</translation>
    </message>
    <message>
        <source>Changes no figure</source>
        <translation>No afecta a nada</translation>
    </message>
    <message>
        <source>%1 is given twice; paste one item at a time</source>
        <translation>%1 aparece dos veces; pega los objetos de uno en uno</translation>
    </message>
    <message>
        <source>%1; how much of it is the upgrade is not known</source>
        <translation>%1; no se sabe cuánto es por refinar</translation>
    </message>
    <message>
        <source>It depends on the slot: %1</source>
        <translation>Depende de la ranura: %1</translation>
    </message>
    <message>
        <source>%1 again; counted once</source>
        <translation>%1 otra vez; cuenta una vez</translation>
    </message>
    <message>
        <source>%1 is not an option of this slot</source>
        <translation>«%1» no es una opción de esta ranura</translation>
    </message>
    <message>
        <source>It could be any of these: %1</source>
        <translation>Hay varias posibilidades: %1</translation>
    </message>
    <message>
        <source>%1: no built-in bonus of this item is known for them to raise</source>
        <translation>%1: suben los bonus de serie, y no se sabe cuáles tiene este objeto</translation>
    </message>
    <message>
        <source>An ancient item&apos;s options are not modelled, so it counts as an ordinary one</source>
        <translation>Yunque no calcula las opciones ancient, así que cuenta como un objeto normal</translation>
    </message>
    <message>
        <source>Not understood</source>
        <translation>No se entiende</translation>
    </message>
    <message>
        <source>Taken as written</source>
        <translation>Se usa tal cual</translation>
    </message>
    <message>
        <source>“%1” is not understood, so none of this is read</source>
        <translation>No se entiende «%1», así que no se lee nada de esta línea</translation>
    </message>
    <message>
        <source>Its effect is not modelled</source>
        <translation>Yunque no calcula su efecto</translation>
    </message>
    <message>
        <source>Part of another item; paste one at a time</source>
        <translation>Es de otro objeto; pégalos de uno en uno</translation>
    </message>
</context>
<context>
    <name>WarPost</name>
    <message>
        <source>Who takes whom</source>
        <translation>Quién contra quién</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>Import the other guild as a team: a list of names, classes and levels will do. Then choose both teams above.</source>
        <translation>Importa al otro gremio como un bando: basta una lista con nombre, clase y nivel. Después, elige arriba los dos bandos.</translation>
    </message>
    <message>
        <source>Nobody is coming on one of the two sides.</source>
        <translation>De uno de los dos bandos no viene nadie.</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gana</translation>
    </message>
    <message>
        <source>The chance to kill first, within a minute.</source>
        <translation>La probabilidad de matar primero, en menos de un minuto.</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Empata</translation>
    </message>
    <message>
        <source>The chance that neither falls within a minute.</source>
        <translation>La probabilidad de que ninguno caiga en un minuto.</translation>
    </message>
    <message>
        <source>We have the edge in %1 of %2 pairs.</source>
        <translation>Tenemos ventaja en %1 de %2 parejas.</translation>
    </message>
    <message>
        <source>edge %1</source>
        <translation>ventaja %1</translation>
    </message>
    <message>
        <source>wins %1, draws %2</source>
        <translation>gana %1, empata %2</translation>
    </message>
    <message>
        <source>wins %1</source>
        <translation>gana %1</translation>
    </message>
    <message>
        <source>On the bench</source>
        <translation>En el banquillo</translation>
    </message>
    <message>
        <source>Rivals whom nobody takes</source>
        <translation>Rivales que quedan libres</translation>
    </message>
    <message>
        <source>Not counted on</source>
        <translation>No contamos con</translation>
    </message>
    <message>
        <source>With an edge above 1, ours kills sooner than the rival does. An estimate, without potions.</source>
        <translation>Con una ventaja de más de 1, el nuestro mata antes que el rival. Es una estimación, sin pociones.</translation>
    </message>
    <message>
        <source>Estimates, for a minute of trading blows with potions. Real duels are less sure.</source>
        <translation>Estimado para un minuto a golpes, con pociones. En un duelo de verdad nada es tan seguro.</translation>
    </message>
    <message>
        <source>Estimates, for a minute of trading blows without potions. Real duels are less sure.</source>
        <translation>Estimado para un minuto a golpes, sin pociones. En un duelo de verdad nada es tan seguro.</translation>
    </message>
    <message>
        <source>What is not known of the rivals is assumed from typical characters.</source>
        <translation>Lo que no se sabe de los rivales se supone de personajes típicos.</translation>
    </message>
    <message>
        <source>≈ marks a member who gave almost no figures.</source>
        <translation>≈ marca a quien casi no ha dado cifras.</translation>
    </message>
</context>
<context>
    <name>WeaponCell</name>
    <message>
        <source>“%1” is neither a weapon type nor a weapon of the catalogue.</source>
        <translation>«%1» no es un tipo de arma ni un arma del catálogo.</translation>
    </message>
    <message>
        <source>My set</source>
        <translation>Mi set</translation>
    </message>
</context>
<context>
    <name>Workbook</name>
    <message>
        <source>It is an OpenDocument file. Save it as .xlsx or CSV.</source>
        <translation>Es un archivo OpenDocument. Guárdalo como .xlsx o CSV.</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 MB.</source>
        <translation>Descomprimido ocupa más de %1 MB.</translation>
    </message>
    <message>
        <source>It has more than %L1 cells.</source>
        <translation>Tiene más de %L1 celdas.</translation>
    </message>
    <message>
        <source>The workbook is damaged or cut short.</source>
        <translation>El libro está dañado o cortado.</translation>
    </message>
    <message>
        <source>It is a zip file, but not an .xlsx workbook.</source>
        <translation>Es un archivo zip, pero no un libro .xlsx.</translation>
    </message>
    <message>
        <source>The workbook cannot be written: %1</source>
        <translation>No se puede escribir el libro: %1</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Miembros</translation>
    </message>
</context>
<context>
    <name>yunque::AboutDialog</name>
    <message>
        <source>About Yunque</source>
        <translation>Acerca de Yunque</translation>
    </message>
    <message>
        <source>A build planner that computes damage exactly as the game does.</source>
        <translation>Un planificador de equipo que calcula el daño exactamente como el juego.</translation>
    </message>
    <message>
        <source>Free software under the GNU GPL, version 3, made with Qt %1. It is not affiliated with any game&apos;s makers.</source>
        <translation>Software libre bajo la GNU GPL, versión 3, hecho con Qt %1. No tiene relación con los creadores de ningún juego.</translation>
    </message>
</context>
<context>
    <name>yunque::Advisor</name>
    <message>
        <source>If you wore it</source>
        <translation>Si te lo pusieras</translation>
    </message>
</context>
<context>
    <name>yunque::AnswerTab</name>
    <message>
        <source>Copy for the chat</source>
        <translation>Copiar para el chat</translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>Copiar como imagen</translation>
    </message>
    <message>
        <source>Copied. Paste it in your chat.</source>
        <translation>Copiado. Pégalo en tu chat.</translation>
    </message>
    <message>
        <source>It takes more than one message. Paste this part, and click again for the next.</source>
        <translation>No cabe en un mensaje. Pega esta parte y vuelve a hacer clic para la siguiente.</translation>
    </message>
    <message>
        <source>It is too long for a picture. Choose one team, or export the report.</source>
        <translation>Es demasiado largo para una imagen. Elige un solo bando, o exporta el informe.</translation>
    </message>
    <message>
        <source>Copy part %1 of %2</source>
        <translation>Copiar la parte %1 de %2</translation>
    </message>
</context>
<context>
    <name>yunque::AssumedStrip</name>
    <message numerus="yes">
        <source>&lt;b&gt;%n member(s) with blanks&lt;/b&gt;, which count as 0 and make them look weaker than they are.</source>
        <translation>
            <numerusform>&lt;b&gt;%n miembro con datos en blanco&lt;/b&gt;. Esos datos cuentan como 0, así que parece más flojo de lo que es.</numerusform>
            <numerusform>&lt;b&gt;%n miembros con datos en blanco&lt;/b&gt;. Esos datos cuentan como 0, así que parecen más flojos de lo que son.</numerusform>
        </translation>
    </message>
    <message>
        <source>Assume typical figures</source>
        <translation>Suponer valores típicos</translation>
    </message>
    <message numerus="yes">
        <source>What is not known of %n member(s) is assumed from typical characters, and marked ≈.</source>
        <translation>
            <numerusform>Lo que no se sabe de %n miembro se supone típico, y lleva ≈.</numerusform>
            <numerusform>Lo que no se sabe de %n miembros se supone típico, y lleva ≈.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>yunque::AttacksModel</name>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>A cast</source>
        <translation>Por uso</translation>
    </message>
    <message>
        <source>A second</source>
        <translation>Por segundo</translation>
    </message>
    <message>
        <source>A PP</source>
        <translation>Por PP</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Año</translation>
    </message>
    <message>
        <source>Of its figures. The game was rebalanced, so do not rank one year against another.</source>
        <translation>El de sus cifras. El juego se reequilibró, así que no compares un año con otro.</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>propio</translation>
    </message>
</context>
<context>
    <name>yunque::AttendanceModel</name>
    <message>
        <source>Coming: %1 of %2</source>
        <translation>Vienen: %1 de %2</translation>
    </message>
    <message>
        <source>Rivals: %1 of %2</source>
        <translation>Rivales: %1 de %2</translation>
    </message>
</context>
<context>
    <name>yunque::Autosave</name>
    <message>
        <source>Your unsaved work cannot be kept against a crash, so save it soon. %1</source>
        <translation>No se puede hacer la copia automática contra cierres inesperados, así que guarda pronto tu trabajo. %1</translation>
    </message>
</context>
<context>
    <name>yunque::BagModel</name>
    <message>
        <source>Add an item to the bag</source>
        <translation>Añadir un objeto a la bolsa</translation>
    </message>
</context>
<context>
    <name>yunque::BestSetTab</name>
    <message>
        <source>What to search for</source>
        <translation>Qué buscar</translation>
    </message>
    <message>
        <source>The best sets</source>
        <translation>Los mejores sets</translation>
    </message>
    <message>
        <source>The chosen set beside the worn one</source>
        <translation>El set elegido junto al equipado</translation>
    </message>
    <message>
        <source>The search cannot run</source>
        <translation>No se puede buscar</translation>
    </message>
    <message>
        <source>The bag of %1 is empty</source>
        <translation>La bolsa de %1 está vacía</translation>
    </message>
    <message>
        <source>No set qualifies</source>
        <translation>Ningún set cumple lo que pides</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>%1 has just one set to wear</source>
        <translation>%1 solo tiene un set que ponerse</translation>
    </message>
    <message>
        <source>Proved best for %1</source>
        <translation>Seguro: lo mejor para %1</translation>
    </message>
    <message>
        <source>Best so far for %1</source>
        <translation>Lo mejor hasta ahora para %1</translation>
    </message>
    <message>
        <source>There is nothing to choose between. Add the items that you own under Build, Gear, Bag.</source>
        <translation>No hay entre qué elegir. Añade los objetos que tienes en Diseñar, Equipo, Bolsa.</translation>
    </message>
    <message>
        <source>The bag holds %1 sets, and a better one may be among them.</source>
        <translation>Con la bolsa se pueden formar %1 sets, y puede haber uno mejor entre ellos.</translation>
    </message>
    <message>
        <source>None of the %1 sets in the bag beats number 1.</source>
        <translation>Ninguno de los %1 sets posibles con tu bolsa supera al n.º 1.</translation>
    </message>
</context>
<context>
    <name>yunque::BuildPage</name>
    <message>
        <source>Character</source>
        <translation>Personaje</translation>
    </message>
    <message>
        <source>Skills and buffs</source>
        <translation>Habilidades y buffs</translation>
    </message>
    <message>
        <source>Other bonuses</source>
        <translation>Otros bonus</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>The build is copied as a picture. Paste it in a chat.</source>
        <translation>La build está copiada como imagen. Pégala en un chat.</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Habilidades</translation>
    </message>
</context>
<context>
    <name>yunque::CandidatesModel</name>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
</context>
<context>
    <name>yunque::CatalogDialog</name>
    <message>
        <source>Item catalogues</source>
        <translation>Catálogos de objetos</translation>
    </message>
    <message>
        <source>Their items are then offered in every plan of this game, when you click a slot.</source>
        <translation>Sus objetos se ofrecen después en todos los planes de este juego, al hacer clic en una ranura.</translation>
    </message>
    <message>
        <source>No item files of this game can be imported.</source>
        <translation>De este juego no se pueden importar archivos de objetos.</translation>
    </message>
    <message>
        <source>Remove the catalogue “%1”? Items already in a plan stay as they are.</source>
        <translation>¿Quitar el catálogo «%1»? Los objetos que ya están en un plan se quedan como están.</translation>
    </message>
    <message>
        <source>&amp;Import a server&apos;s files…</source>
        <translation>&amp;Importar archivos de un servidor…</translation>
    </message>
    <message>
        <source>Choose the item file</source>
        <translation>Elige el archivo de objetos</translation>
    </message>
    <message>
        <source>Item files (*.txt *.xml)</source>
        <translation>Archivos de objetos (*.txt *.xml)</translation>
    </message>
    <message>
        <source>Choose one item file, and at most one file with its names.</source>
        <translation>Elige un archivo de objetos y, como mucho, otro con sus nombres.</translation>
    </message>
</context>
<context>
    <name>yunque::CatalogPreview</name>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>Import a server&apos;s items</source>
        <translation>Importar los objetos de un servidor</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Servidor</translation>
    </message>
    <message>
        <source>The same name replaces an earlier import.</source>
        <translation>Con el mismo nombre se sustituye una importación anterior.</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s). If these names look wrong, choose another encoding.</source>
        <translation>
            <numerusform>%n objeto. Si el nombre sale raro, elige otra codificación.</numerusform>
            <numerusform>%n objetos. Si estos nombres salen raros, elige otra codificación.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n monster(s). If these names look wrong, choose another encoding.</source>
        <translation>
            <numerusform>%n monstruo. Si estos nombres se ven mal, elige otra codificación.</numerusform>
            <numerusform>%n monstruos. Si estos nombres se ven mal, elige otra codificación.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>yunque::CatalogsModel</name>
    <message>
        <source>Built in</source>
        <translation>De serie</translation>
    </message>
    <message>
        <source>%1 items</source>
        <translation>Objetos: %1</translation>
    </message>
    <message>
        <source>Rows that are not gear, and were left out: %1.</source>
        <translation>Filas que no son equipo y se han dejado fuera: %1.</translation>
    </message>
    <message>
        <source>These bonuses are not known. They stay on their items, flagged, and are not counted:</source>
        <translation>Estos bonus no se conocen. Se quedan en sus objetos, con un aviso, y no se cuentan:</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>No server&apos;s items yet</source>
        <translation>Aún no hay objetos de ningún servidor</translation>
    </message>
    <message>
        <source>Ask your server&apos;s staff for its item file, and import it below.</source>
        <translation>Pide al equipo de tu servidor su archivo de objetos e impórtalo aquí abajo.</translation>
    </message>
    <message>
        <source>%1 monsters</source>
        <translation>%1 monstruos</translation>
    </message>
</context>
<context>
    <name>yunque::CellField</name>
    <message>
        <source>Choices</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Search…</source>
        <translation>Buscar…</translation>
    </message>
</context>
<context>
    <name>yunque::ChangesLabel</name>
    <message>
        <source>Dealt</source>
        <translation>Infliges</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Recibes</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Ventaja</translation>
    </message>
</context>
<context>
    <name>yunque::CharacterModel</name>
    <message>
        <source>Stat</source>
        <translation>Estadística</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>Propio</translation>
    </message>
    <message>
        <source>In the game</source>
        <translation>En el juego</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>The character&apos;s own, without gear or bonuses.</source>
        <translation>Lo que tiene el personaje sin equipo ni bonus.</translation>
    </message>
    <message>
        <source>The total as the game shows it, gear included.</source>
        <translation>El total tal como sale en el juego, con el equipo.</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Personaje</translation>
    </message>
    <message>
        <source>What this attack uses</source>
        <translation>Lo que usa este ataque</translation>
    </message>
    <message>
        <source>What counts against this attack</source>
        <translation>Lo que frena este ataque</translation>
    </message>
    <message>
        <source>Other totals</source>
        <translation>Otros totales</translation>
    </message>
    <message>
        <source>This total is pinned, so gear does not change it. Clear it to unpin it.</source>
        <translation>Este total está fijado, así que el equipo no lo cambia. Bórralo para que vuelva a calcularse.</translation>
    </message>
    <message>
        <source>Add another total (type to search)</source>
        <translation>Añadir otro total (escribe para buscar)</translation>
    </message>
    <message>
        <source>What counts in this fight</source>
        <translation>Lo que cuenta en este combate</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monstruo</translation>
    </message>
</context>
<context>
    <name>yunque::ChartCard</name>
    <message>
        <source>Enlarge, copy or save this chart</source>
        <translation>Ampliar, copiar o guardar este gráfico</translation>
    </message>
    <message>
        <source>&amp;Enlarge</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>&amp;Copy as a picture</source>
        <translation>&amp;Copiar como imagen</translation>
    </message>
    <message>
        <source>Save as %1…</source>
        <translation>Guardar como %1…</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation>Guardar el gráfico</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>gráfico</translation>
    </message>
</context>
<context>
    <name>yunque::ChoiceModel</name>
    <message>
        <source>Nothing matches</source>
        <translation>Nada coincide</translation>
    </message>
    <message>
        <source>%1 more: type to narrow</source>
        <translation>%1 más: escribe para afinar</translation>
    </message>
</context>
<context>
    <name>yunque::ComboModel</name>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Veces</translation>
    </message>
    <message>
        <source>Mean, each</source>
        <translation>Cada uno</translation>
    </message>
    <message>
        <source>Add a skill or a hit</source>
        <translation>Añadir una habilidad o un golpe</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>An attack can be repeated from 1 to %1 times, not “%2”.</source>
        <translation>Un ataque se puede repetir de 1 a %1 veces, no «%2».</translation>
    </message>
</context>
<context>
    <name>yunque::CompareModel</name>
    <message>
        <source>Tick two or more on the left. To try other gear, copy a set in the Gear tab of the Build page and change it.</source>
        <translation>Marca dos o más a la izquierda. Para probar otro equipo, copia un set en la pestaña Equipo de la página Diseñar y cámbialo.</translation>
    </message>
    <message>
        <source>Damage dealt</source>
        <translation>Daño infligido</translation>
    </message>
    <message>
        <source>Damage taken</source>
        <translation>Daño recibido</translation>
    </message>
    <message>
        <source>Totals that differ</source>
        <translation>Totales distintos</translation>
    </message>
    <message>
        <source>Totals that are the same</source>
        <translation>Totales iguales</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Mean damage</source>
        <translation>Daño esperado</translation>
    </message>
    <message>
        <source>Whole cast</source>
        <translation>Habilidad entera</translation>
    </message>
    <message>
        <source>Weakest hit that lands</source>
        <translation>Golpe más flojo que acierta</translation>
    </message>
    <message>
        <source>Strongest hit</source>
        <translation>Golpe más fuerte</translation>
    </message>
    <message>
        <source>Hits to kill</source>
        <translation>Golpes para matar</translation>
    </message>
    <message>
        <source>Damage per second (estimate)</source>
        <translation>Daño por segundo (estimado)</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation>Aún no hay nada que comparar</translation>
    </message>
    <message>
        <source>The game would not allow this</source>
        <translation>El juego no permitiría esto</translation>
    </message>
    <message>
        <source>Whole fight (estimates)</source>
        <translation>Combate entero (estimado)</translation>
    </message>
    <message>
        <source>Pieces that differ</source>
        <translation>Piezas que cambian</translation>
    </message>
    <message>
        <source>Taken from the rival&apos;s attack</source>
        <translation>Recibido del ataque del rival</translation>
    </message>
    <message>
        <source>Dealt by their own attack</source>
        <translation>Hecho con su propio ataque</translation>
    </message>
    <message>
        <source>Edge in a long fight</source>
        <translation>Ventaja en combate largo</translation>
    </message>
    <message>
        <source>Duels won in 100</source>
        <translation>Duelos ganados de 100</translation>
    </message>
    <message>
        <source>Dealt a second</source>
        <translation>Daño hecho por segundo</translation>
    </message>
    <message>
        <source>Taken a second</source>
        <translation>Daño recibido por segundo</translation>
    </message>
    <message>
        <source>Seconds to kill</source>
        <translation>Segundos para matar</translation>
    </message>
    <message>
        <source>Seconds alive</source>
        <translation>Segundos que aguanta</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>igual</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 respecto a %2</translation>
    </message>
    <message>
        <source>Dealt a round</source>
        <translation>Infliges por ronda</translation>
    </message>
    <message>
        <source>Taken a round</source>
        <translation>Recibes por ronda</translation>
    </message>
    <message>
        <source>Rounds to kill</source>
        <translation>Rondas para matar</translation>
    </message>
    <message>
        <source>Rounds alive</source>
        <translation>Rondas con vida</translation>
    </message>
</context>
<context>
    <name>yunque::ComparePage</name>
    <message>
        <source>What is compared</source>
        <translation>Qué se compara</translation>
    </message>
    <message>
        <source>What to compare</source>
        <translation>Qué comparar</translation>
    </message>
    <message>
        <source>Differences are from the first one ticked.</source>
        <translation>Las diferencias son respecto al primero de la lista que esté marcado.</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Comparación</translation>
    </message>
    <message>
        <source>Hitting %1</source>
        <translation>Atacando a %1</translation>
    </message>
    <message>
        <source>Being hit by %1</source>
        <translation>Aguantando a %1</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>How the damage changes with one stat.</source>
        <translation>Cómo cambia el daño con un atributo.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Which hits harder at each resistance and defence.</source>
        <translation>Cuál pega más según la resistencia y la defensa.</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Contra %1</translation>
    </message>
</context>
<context>
    <name>yunque::CopyingModel</name>
    <message>
        <source>Copying from the game</source>
        <translation>Copiando del juego</translation>
    </message>
    <message>
        <source>The totals that you type stay as they are, whatever gear you add.</source>
        <translation>Los totales que escribas no cambian, añadas el equipo que añadas.</translation>
    </message>
    <message>
        <source>Trying changes</source>
        <translation>Probando cambios</translation>
    </message>
    <message>
        <source>Each change of gear moves your totals, as it would in the game.</source>
        <translation>Cada cambio de equipo mueve tus totales, como en el juego.</translation>
    </message>
    <message>
        <source>Class and branch</source>
        <translation>Clase y rama</translation>
    </message>
    <message>
        <source>Class and level</source>
        <translation>Clase y nivel</translation>
    </message>
    <message>
        <source>Class and race</source>
        <translation>Clase y raza</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Arma</translation>
    </message>
    <message>
        <source>The rest of the gear</source>
        <translation>El resto del equipo</translation>
    </message>
    <message>
        <source>Stats, as the game shows them</source>
        <translation>Tus stats del juego</translation>
    </message>
    <message>
        <source>Damage, as the game shows it</source>
        <translation>Tu daño del juego</translation>
    </message>
</context>
<context>
    <name>yunque::DamageMapView</name>
    <message>
        <source>Which hits harder</source>
        <translation>Cuál pega más</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation>Aún no hay nada que comparar</translation>
    </message>
    <message>
        <source>This attack meets no resistance, so there is no map.</source>
        <translation>A este ataque no lo frena ninguna resistencia, así que no hay mapa.</translation>
    </message>
    <message>
        <source>The colour is that of whichever hits harder, and is paler where it is close. The dots are rivals.</source>
        <translation>El color es el del que pega más, y es más pálido donde hay poca diferencia. Los puntos son rivales.</translation>
    </message>
</context>
<context>
    <name>yunque::Document</name>
    <message>
        <source>add %1</source>
        <translation>añadir a %1</translation>
    </message>
    <message>
        <source>A plan needs at least one character.</source>
        <translation>Un plan necesita al menos un personaje.</translation>
    </message>
    <message>
        <source>delete %1</source>
        <translation>eliminar a %1</translation>
    </message>
    <message>
        <source>switch to “%1”</source>
        <translation>cambiar a «%1»</translation>
    </message>
    <message>
        <source>change the server&apos;s rules</source>
        <translation>cambiar las reglas del servidor</translation>
    </message>
    <message>
        <source>wear “%1”</source>
        <translation>equipar «%1»</translation>
    </message>
    <message>
        <source>assume typical figures</source>
        <translation>suponer valores típicos</translation>
    </message>
    <message>
        <source>Automatic (%1)</source>
        <translation>Automática (%1)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automática</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
</context>
<context>
    <name>yunque::DuelTab</name>
    <message>
        <source>HP over time</source>
        <translation>Vida en el tiempo</translation>
    </message>
    <message>
        <source>Chance of having killed</source>
        <translation>Probabilidad de matar</translation>
    </message>
    <message>
        <source>Each side is followed as if the other could not die.</source>
        <translation>Se sigue a cada uno como si el otro no pudiera morir.</translation>
    </message>
    <message>
        <source>In seconds. The numbers are the skills below.</source>
        <translation>En segundos. Los números son las habilidades de abajo.</translation>
    </message>
    <message>
        <source>By each second.</source>
        <translation>Hasta cada segundo.</translation>
    </message>
    <message>
        <source>Skills in the fight</source>
        <translation>Habilidades del combate</translation>
    </message>
</context>
<context>
    <name>yunque::ExtrasModel</name>
    <message>
        <source>Always</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>Only with the set “%1”</source>
        <translation>Solo con el set «%1»</translation>
    </message>
    <message>
        <source>Add a bonus to “%1”</source>
        <translation>Añadir un bonus a «%1»</translation>
    </message>
    <message>
        <source>Untick it to see how you do without it.</source>
        <translation>Desmárcalo para ver cómo te va sin él.</translation>
    </message>
    <message>
        <source>Add a pet, a mount, potions or another group</source>
        <translation>Añadir mascota, montura, pociones u otro grupo</translation>
    </message>
    <message>
        <source>Pet</source>
        <translation>Mascota</translation>
    </message>
    <message>
        <source>Mount</source>
        <translation>Montura</translation>
    </message>
    <message>
        <source>Potions</source>
        <translation>Pociones</translation>
    </message>
    <message>
        <source>Another group</source>
        <translation>Otro grupo</translation>
    </message>
    <message>
        <source>or type its name</source>
        <translation>o escribe su nombre</translation>
    </message>
</context>
<context>
    <name>yunque::FightHeadline</name>
    <message>
        <source>Edge</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Inflige</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Recibe</translation>
    </message>
    <message>
        <source>%1 loses %2 of their HP a second. Potions heal %3 at most.</source>
        <translation>%1 pierde un %2 de su vida por segundo. Las pociones curan un %3 como mucho.</translation>
    </message>
    <message>
        <source>An estimate, at each one&apos;s steady pace and without potions. A short duel is decided by the opening skills, so the two can disagree.</source>
        <translation>Es una estimación, al ritmo sostenido de cada uno y sin pociones. Un duelo corto lo deciden las primeras habilidades, así que pueden no coincidir.</translation>
    </message>
    <message>
        <source>over 1 wins</source>
        <translation>1 = empate</translation>
    </message>
    <message>
        <source>a second</source>
        <translation>por segundo</translation>
    </message>
    <message>
        <source>The duel cannot be worked out</source>
        <translation>No se puede calcular el duelo</translation>
    </message>
    <message>
        <source>Estimate from a fresh start, with potions: %1 won, %2 lost.</source>
        <translation>Estimado desde cero, con pociones: gana %1 y pierde %2.</translation>
    </message>
    <message>
        <source>Estimate from a fresh start, without potions: %1 won, %2 lost.</source>
        <translation>Estimado desde cero, sin pociones: gana %1 y pierde %2.</translation>
    </message>
    <message>
        <source>a round</source>
        <translation>por ronda</translation>
    </message>
</context>
<context>
    <name>yunque::FitModel</name>
    <message>
        <source>Values that fit</source>
        <translation>Valores que encajan</translation>
    </message>
    <message>
        <source>Hits seen</source>
        <translation>Golpes vistos</translation>
    </message>
    <message>
        <source>Single hits, of any kind, with spaces between them. A miss is 0.</source>
        <translation>Golpes sueltos, del tipo que sean, separados por espacios. Un fallo es 0.</translation>
    </message>
    <message>
        <source>such as 1284 1310 2655</source>
        <translation>por ejemplo 1284 1310 2655</translation>
    </message>
    <message>
        <source>who took the hits</source>
        <translation>quien recibió los golpes</translation>
    </message>
    <message>
        <source>who dealt them</source>
        <translation>quien los dio</translation>
    </message>
    <message>
        <source>The rival is</source>
        <translation>El rival es</translation>
    </message>
    <message>
        <source>I do not know its</source>
        <translation>No sé su</translation>
    </message>
    <message>
        <source>nor its</source>
        <translation>ni su</translation>
    </message>
    <message>
        <source>choose a stat</source>
        <translation>elige una estadística</translation>
    </message>
    <message>
        <source>“%1” is not a range such as 0-100.</source>
        <translation>«%1» no es un rango como 0-100.</translation>
    </message>
    <message>
        <source>The values to try</source>
        <translation>Los valores que se prueban</translation>
    </message>
    <message>
        <source>The step must be a whole number from 1 up, not “%1”.</source>
        <translation>El paso debe ser un número entero desde 1, no «%1».</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>paso %1</translation>
    </message>
    <message>
        <source>Trying values: %1</source>
        <translation>Probando valores: %1</translation>
    </message>
    <message>
        <source>Type a few hits from a duel, and choose one or two stats that you do not know. Everything else about both sides must be right. The more hits, the fewer values fit.</source>
        <translation>Escribe unos golpes de un duelo y elige una o dos estadísticas que no sepas. Todo lo demás de los dos lados tiene que estar bien. Cuantos más golpes, menos valores encajan.</translation>
    </message>
    <message>
        <source>Values between the steps were not tried.</source>
        <translation>No se han probado los valores entre un paso y otro.</translation>
    </message>
    <message>
        <source>save a fit</source>
        <translation>guardar un valor que encaja</translation>
    </message>
    <message>
        <source>Its share of the likelihood, among the values tried.</source>
        <translation>Qué tan probable es, frente a los demás valores probados.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Work out a rival&apos;s stats from a duel</source>
        <translation>Deduce las estadísticas de un rival a partir de un duelo</translation>
    </message>
    <message>
        <source>None of these values gives those hits. Each must be typed exactly. Check them, the attack, the situation, the other stats and the range.</source>
        <translation>Ninguno de estos valores da esos golpes. Hay que escribirlos exactos: revísalos, y también el ataque, la situación, las demás estadísticas y el rango.</translation>
    </message>
    <message>
        <source>%2. Values that fit: %1, the likeliest first.</source>
        <translation>%2. Valores que encajan: %1, primero los más probables.</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Actual</translation>
    </message>
</context>
<context>
    <name>yunque::FoundPiecesModel</name>
    <message>
        <source>Worn</source>
        <translation>Equipado</translation>
    </message>
    <message>
        <source>In the set chosen above</source>
        <translation>En el set elegido arriba</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>igual</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacío</translation>
    </message>
    <message>
        <source>With %1 alone</source>
        <translation>Solo con %1</translation>
    </message>
</context>
<context>
    <name>yunque::FoundSetsModel</name>
    <message>
        <source>Over the worn set</source>
        <translation>Frente al actual</translation>
    </message>
    <message>
        <source>Pieces that differ</source>
        <translation>Piezas que cambian</translation>
    </message>
    <message>
        <source>Worn</source>
        <translation>Equipado</translation>
    </message>
    <message>
        <source>%1 no. %2</source>
        <translation>%1 n.º %2</translation>
    </message>
    <message>
        <source>add “%1”</source>
        <translation>añadir «%1»</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>It is the set “%1”.</source>
        <translation>Es el set «%1».</translation>
    </message>
    <message>
        <source>Save as a set</source>
        <translation>Guardar como set</translation>
    </message>
    <message>
        <source>Fill the bag first</source>
        <translation>Primero llena la bolsa</translation>
    </message>
    <message>
        <source>Add the items that you own under Build, Gear, Bag. Yunque then finds the best set among them.</source>
        <translation>Añade los objetos que tienes en Diseñar, Equipo, Bolsa. Yunque buscará entre ellos el mejor set.</translation>
    </message>
</context>
<context>
    <name>yunque::GearModel</name>
    <message>
        <source>add “%1”</source>
        <translation>añadir «%1»</translation>
    </message>
    <message>
        <source>duplicate “%1”</source>
        <translation>duplicar «%1»</translation>
    </message>
    <message>
        <source>remove “%1”</source>
        <translation>quitar «%1»</translation>
    </message>
    <message>
        <source>My set</source>
        <translation>Mi set</translation>
    </message>
    <message>
        <source>another class</source>
        <translation>de otra clase</translation>
    </message>
    <message>
        <source>Without %1</source>
        <translation>Sin %1</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Con %1</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1, nivel %2</translation>
    </message>
</context>
<context>
    <name>yunque::GearTab</name>
    <message>
        <source>Worn</source>
        <translation>Equipado</translation>
    </message>
    <message>
        <source>Bag</source>
        <translation>Bolsa</translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>Copiar como imagen</translation>
    </message>
    <message>
        <source>The whole build, ready to paste in a chat.</source>
        <translation>La build entera, lista para pegar en un chat.</translation>
    </message>
    <message>
        <source>The set&apos;s figures</source>
        <translation>Cifras del set</translation>
    </message>
</context>
<context>
    <name>yunque::GoalBar</name>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>%1 uses</source>
        <translation>%1 usa</translation>
    </message>
    <message>
        <source>against</source>
        <translation>contra</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>A typical rival of each kind, at your level. Their figures are assumed.</source>
        <translation>Un rival típico de cada tipo, a tu nivel. Sus valores son supuestos.</translation>
    </message>
    <message>
        <source>Some figures of %1 are assumed.</source>
        <translation>Algunas cifras de %1 son supuestas.</translation>
    </message>
    <message>
        <source>Everyone is a typical rival of each kind at level %1, with assumed figures.</source>
        <translation>«Todos» es un rival típico de cada tipo a nivel %1, con valores supuestos.</translation>
    </message>
    <message>
        <source>Advice for %1</source>
        <translation>Consejos para %1</translation>
    </message>
</context>
<context>
    <name>yunque::GuildExport</name>
    <message>
        <source>The matchups are not all computed yet. Try again when they are.</source>
        <translation>Aún no están calculados todos los enfrentamientos. Vuelve a intentarlo cuando lo estén.</translation>
    </message>
    <message>
        <source>Guild report</source>
        <translation>Informe del gremio</translation>
    </message>
    <message>
        <source>The roster is measured against %1.</source>
        <translation>Los miembros se miden contra %1.</translation>
    </message>
    <message>
        <source>A picture holds from 1 to %1 on a side. Choose the teams under Matchups.</source>
        <translation>En una imagen caben de 1 a %1 por lado. Elige los bandos en Enfrentamientos.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Guardado como %1.</translation>
    </message>
    <message>
        <source>Members as a &amp;workbook (xlsx)…</source>
        <translation>Miembros como &amp;libro de cálculo (xlsx)…</translation>
    </message>
    <message>
        <source>members</source>
        <translation>miembros</translation>
    </message>
    <message>
        <source>Members as &amp;CSV…</source>
        <translation>Miembros como &amp;CSV…</translation>
    </message>
    <message>
        <source>Heat map as a &amp;picture…</source>
        <translation>Mapa de calor como &amp;imagen…</translation>
    </message>
    <message>
        <source>matchups</source>
        <translation>enfrentamientos</translation>
    </message>
    <message>
        <source>&amp;Report to print or send (HTML)…</source>
        <translation>I&amp;nforme para imprimir o enviar (HTML)…</translation>
    </message>
    <message>
        <source>report</source>
        <translation>informe</translation>
    </message>
    <message>
        <source>Blank &amp;template to hand round (xlsx)…</source>
        <translation>&amp;Plantilla en blanco para repartir (xlsx)…</translation>
    </message>
    <message>
        <source>template</source>
        <translation>plantilla</translation>
    </message>
    <message>
        <source>Each uses their usual attack.</source>
        <translation>Cada uno usa su ataque habitual.</translation>
    </message>
    <message>
        <source>Everyone uses the normal hit.</source>
        <translation>Todos usan el golpe normal.</translation>
    </message>
    <message>
        <source>By whole fights, as estimates.</source>
        <translation>Por combates enteros, estimados.</translation>
    </message>
</context>
<context>
    <name>yunque::GuildPage</name>
    <message>
        <source>Roster</source>
        <translation>Miembros</translation>
    </message>
    <message>
        <source>Matchups</source>
        <translation>Enfrentamientos</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Por qué</translation>
    </message>
    <message>
        <source>Who takes whom</source>
        <translation>Quién contra quién</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>the normal hit</source>
        <translation>el golpe normal</translation>
    </message>
    <message>
        <source>their usual attack</source>
        <translation>su ataque habitual</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Tables (CSV, TSV, xlsx), share codes and plans</source>
        <translation>Tablas (CSV, TSV, xlsx), códigos y planes</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Every member&apos;s figures, to sort, filter and edit.</source>
        <translation>Las cifras de cada miembro, para ordenar, filtrar y editar.</translation>
    </message>
    <message>
        <source>Everyone against everyone, as a heat map.</source>
        <translation>Todos contra todos, en un mapa de calor.</translation>
    </message>
    <message>
        <source>What makes one member stronger than another.</source>
        <translation>Qué hace a un miembro más fuerte que otro.</translation>
    </message>
    <message>
        <source>The best one-to-one pairing of two teams.</source>
        <translation>El mejor reparto de duelos entre dos bandos.</translation>
    </message>
    <message>
        <source>a whole fight</source>
        <translation>combate entero</translation>
    </message>
    <message>
        <source>Measured by</source>
        <translation>Medido por</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Who is strongest, and who weakest.</source>
        <translation>Quién es más fuerte, y quién más flojo.</translation>
    </message>
    <message>
        <source>What to fix</source>
        <translation>Qué mejorar</translation>
    </message>
    <message>
        <source>What each member should fix first.</source>
        <translation>Qué debería mejorar primero cada uno.</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>Requisitos</translation>
    </message>
    <message>
        <source>Who meets your minimums, and who falls short.</source>
        <translation>Quién cumple tus mínimos, y quién no llega.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Who rose, fell, joined or did not answer.</source>
        <translation>Quién sube, quién baja, quién es nuevo y quién no ha respondido.</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Jefe</translation>
    </message>
    <message>
        <source>Whether your members together beat a boss&apos;s regeneration, and in what time.</source>
        <translation>Si entre todos superan la regeneración de un jefe, y en cuánto tiempo.</translation>
    </message>
</context>
<context>
    <name>yunque::GuildProgress</name>
    <message>
        <source>Computing…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>The matchups are not computed.</source>
        <translation>Los enfrentamientos están sin calcular.</translation>
    </message>
    <message>
        <source>Computing the matchups</source>
        <translation>Calculando los enfrentamientos</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Calcular</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>yunque::HealthBar</name>
    <message>
        <source>The bar is the target&apos;s HP. Each piece is what one hit takes, on average.</source>
        <translation>La barra es la vida del objetivo. Cada trozo es lo que quita un golpe, de media.</translation>
    </message>
    <message>
        <source>%1 has no HP set</source>
        <translation>Falta la vida de %1</translation>
    </message>
    <message>
        <source>%1: %2 HP</source>
        <translation>%1: %2 de vida</translation>
    </message>
    <message>
        <source>%1 a hit</source>
        <translation>%1 por golpe</translation>
    </message>
</context>
<context>
    <name>yunque::HeatMapModel</name>
    <message>
        <source>%1 against %2. Click to open it.</source>
        <translation>%1 contra %2. Haz clic para abrirlo.</translation>
    </message>
</context>
<context>
    <name>yunque::HeatMapView</name>
    <message>
        <source>Heat map</source>
        <translation>Mapa de calor</translation>
    </message>
</context>
<context>
    <name>yunque::HelpWindow</name>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Player&apos;s guide</source>
        <translation>Guía del jugador</translation>
    </message>
    <message>
        <source>Officer&apos;s guide</source>
        <translation>Guía del oficial</translation>
    </message>
    <message>
        <source>This game&apos;s rules</source>
        <translation>Reglas del juego</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Find in this page</source>
        <translation>Buscar en esta página</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Nada coincide</translation>
    </message>
</context>
<context>
    <name>yunque::HitHeadline</name>
    <message>
        <source>Mean damage</source>
        <translation>Daño esperado</translation>
    </message>
    <message>
        <source>When it hurts</source>
        <translation>Cuando hace daño</translation>
    </message>
    <message>
        <source>Hits to kill</source>
        <translation>Golpes para matar</translation>
    </message>
    <message>
        <source>Per second</source>
        <translation>Por segundo</translation>
    </message>
    <message>
        <source>First hit</source>
        <translation>Primer golpe</translation>
    </message>
    <message>
        <source>%1 in its %2 hits</source>
        <translation>%1 en sus %2 golpes</translation>
    </message>
    <message>
        <source>a hit</source>
        <translation>por golpe</translation>
    </message>
    <message>
        <source>Exactly %1, over every roll and chance, misses included.</source>
        <translation>Exactamente %1, contando todas las tiradas y probabilidades, también los fallos.</translation>
    </message>
    <message>
        <source>%1 do nothing</source>
        <translation>%1 bloqueado o fallado</translation>
    </message>
    <message>
        <source>it always lands</source>
        <translation>siempre acierta</translation>
    </message>
    <message>
        <source>The weakest hit that does damage, and the strongest.</source>
        <translation>El golpe más flojo que hace daño, y el más fuerte.</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>estimado</translation>
    </message>
    <message>
        <source>pace unknown</source>
        <translation>sin datos</translation>
    </message>
    <message>
        <source>%1 within %2</source>
        <translation>%1 en %2 o menos</translation>
    </message>
    <message>
        <source>Single hits on average, misses included, to deal %1 HP. It leaves out potions, poison and life steal.</source>
        <translation>Golpes sueltos, en promedio y contando los fallos, para quitar %1 de vida. No cuenta pociones, veneno ni robo de vida.</translation>
    </message>
    <message>
        <source>Whole cast</source>
        <translation>Habilidad entera</translation>
    </message>
    <message numerus="yes">
        <source>in %n hit(s)</source>
        <translation>
            <numerusform>en %n golpe</numerusform>
            <numerusform>en %n golpes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>yunque::HuntModel</name>
    <message>
        <source>Choose a boss</source>
        <translation>Elige un jefe</translation>
    </message>
    <message>
        <source>Tick who is coming</source>
        <translation>Marca quiénes van</translation>
    </message>
    <message>
        <source>%1 heals faster: you need %2 more a second</source>
        <translation>%1 se cura más rápido: faltan %2 por segundo</translation>
    </message>
    <message>
        <source>Together you kill %1 in %2</source>
        <translation>Entre todos, %1 cae en %2</translation>
    </message>
    <message>
        <source>Coming</source>
        <translation>Va</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Damage a second</source>
        <translation>Daño por segundo</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>A solas</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Aguanta</translation>
    </message>
    <message>
        <source>Under its attacks, without potions.</source>
        <translation>Bajo sus ataques, sin pociones.</translation>
    </message>
    <message>
        <source>Coming: %1. They deal %2 a second, and it regains %3 of its %4 HP. The time counts any poison. An estimate, if nobody falls.</source>
        <translation>Van: %1. Le quitan %2 por segundo, y recupera %3 de sus %4 de vida. El tiempo incluye el veneno. Es una estimación, si nadie cae.</translation>
    </message>
</context>
<context>
    <name>yunque::IdealOptionsModel</name>
    <message>
        <source>A piece has from 1 to %1 options, not “%2”.</source>
        <translation>Una pieza tiene de 1 a %1 opciones, no «%2».</translation>
    </message>
    <message>
        <source>Options a piece</source>
        <translation>Opciones por pieza</translation>
    </message>
    <message>
        <source>Only lines 1 to 5</source>
        <translation>Solo del 1.º al 5.º bonus</translation>
    </message>
    <message>
        <source>It must have at least</source>
        <translation>Debe tener al menos</translation>
    </message>
    <message>
        <source>Keep as it is</source>
        <translation>Dejar como está</translation>
    </message>
    <message>
        <source>The top ones</source>
        <translation>Los máximos</translation>
    </message>
    <message>
        <source>One below</source>
        <translation>Uno menos</translation>
    </message>
    <message>
        <source>Two below</source>
        <translation>Dos menos</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>No weapon rolls “%1” of that.</source>
        <translation>En ningún arma sale «%1» de eso.</translation>
    </message>
    <message>
        <source>Affixes a piece</source>
        <translation>Afijos por pieza</translation>
    </message>
</context>
<context>
    <name>yunque::IdealPiecesModel</name>
    <message>
        <source>Worn</source>
        <translation>Equipado</translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation>Ideal</translation>
    </message>
    <message>
        <source>Put some gear on first</source>
        <translation>Primero ponte algo de equipo</translation>
    </message>
    <message>
        <source>Choose your pieces under Build, Gear. Yunque then finds the best bonuses for each.</source>
        <translation>Elige tus piezas en Diseñar, Equipo. Luego Yunque busca los mejores bonus para cada una.</translation>
    </message>
    <message>
        <source>nothing that counts</source>
        <translation>nada que cuente</translation>
    </message>
</context>
<context>
    <name>yunque::ImportDialog</name>
    <message>
        <source>Import members</source>
        <translation>Importar miembros</translation>
    </message>
    <message>
        <source>What the import would do</source>
        <translation>Lo que haría la importación</translation>
    </message>
    <message>
        <source>&amp;Import just what can be read</source>
        <translation>&amp;Importar solo lo que se puede leer</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source>import members</source>
        <translation>importar miembros</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
</context>
<context>
    <name>yunque::ImportModel</name>
    <message>
        <source>What do these headings mean?</source>
        <translation>¿Qué significan estos encabezados?</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>No se puede leer</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Advertencias</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Con cambios</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevos</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Sin cambios</translation>
    </message>
    <message>
        <source>How the other headings were read</source>
        <translation>Cómo se han leído los demás encabezados</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Dejarlo fuera</translation>
    </message>
    <message>
        <source>choose one</source>
        <translation>elige uno</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>en blanco</translation>
    </message>
    <message>
        <source>How the files were read. If names look wrong, choose another encoding</source>
        <translation>Cómo se leyeron los archivos. Si los nombres salen raros, elige otra codificación</translation>
    </message>
    <message>
        <source>Which team are they?</source>
        <translation>¿De qué bando son?</translation>
    </message>
    <message>
        <source>Cells to correct. Until you do, they are left out</source>
        <translation>Celdas que corregir. Mientras tanto, se quedan fuera</translation>
    </message>
    <message>
        <source>For the history</source>
        <translation>Para el historial</translation>
    </message>
    <message>
        <source>No team</source>
        <translation>Sin bando</translation>
    </message>
    <message>
        <source>New team</source>
        <translation>Bando nuevo</translation>
    </message>
    <message>
        <source>type its name</source>
        <translation>escribe su nombre</translation>
    </message>
    <message>
        <source>Date of these answers</source>
        <translation>Fecha de estas respuestas</translation>
    </message>
    <message>
        <source>Corrected from “%1”.</source>
        <translation>Corregida: ponía «%1».</translation>
    </message>
    <message>
        <source>These members are left out: %1.</source>
        <translation>Se quedan fuera: %1.</translation>
    </message>
    <message>
        <source>Keep it as my own column</source>
        <translation>Guardarla como columna mía</translation>
    </message>
    <message>
        <source>When it was answered</source>
        <translation>Cuándo respondió</translation>
    </message>
</context>
<context>
    <name>yunque::ImprovePage</name>
    <message>
        <source>Best bonus</source>
        <translation>Mejor bonus</translation>
    </message>
    <message>
        <source>Which bonus to look for next, and which of yours to reroll.</source>
        <translation>Qué bonus buscar ahora, y cuál de los tuyos cambiar.</translation>
    </message>
    <message>
        <source>Best set</source>
        <translation>Mejor set</translation>
    </message>
    <message>
        <source>The best sets among the items in your bag.</source>
        <translation>Los mejores sets con los objetos de tu bolsa.</translation>
    </message>
    <message>
        <source>Ideal set</source>
        <translation>Set ideal</translation>
    </message>
    <message>
        <source>The best bonuses that your pieces could have, and the next steps towards them.</source>
        <translation>Los mejores bonus que podrían tener tus piezas, y los próximos pasos para llegar.</translation>
    </message>
    <message>
        <source>Rerolls</source>
        <translation>Cambios de bonus</translation>
    </message>
    <message>
        <source>The odds that changing a piece&apos;s bonuses makes it better.</source>
        <translation>La probabilidad de que una pieza mejore al cambiarle los bonus.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Reflect, reduction and rate, side by side on your pieces.</source>
        <translation>Reflect, reducción y rate, comparados en tus partes.</translation>
    </message>
    <message>
        <source>A monster has no gear to improve. Choose one of your characters.</source>
        <translation>Un monstruo no tiene equipo que mejorar. Elige uno de tus personajes.</translation>
    </message>
</context>
<context>
    <name>yunque::ItemCard</name>
    <message>
        <source>Change or take off</source>
        <translation>Cambiar o quitar</translation>
    </message>
    <message>
        <source>Wear it</source>
        <translation>Ponérmelo</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Type part of an item&apos;s name</source>
        <translation>Escribe parte del nombre de un objeto</translation>
    </message>
    <message>
        <source>%1: type part of its name</source>
        <translation>%1: escribe parte del nombre</translation>
    </message>
    <message>
        <source>The item&apos;s name</source>
        <translation>Nombre del objeto</translation>
    </message>
    <message>
        <source>Copy this item to the bag</source>
        <translation>Copiar este objeto a la bolsa</translation>
    </message>
    <message>
        <source>Delete this item</source>
        <translation>Eliminar este objeto</translation>
    </message>
</context>
<context>
    <name>yunque::ItemModel</name>
    <message>
        <source>Nothing is worn yet</source>
        <translation>Aún no lleva nada</translation>
    </message>
    <message>
        <source>Click an empty slot on the left, or press Ctrl+G, and type part of an item&apos;s name. You can also paste an item&apos;s text with Ctrl+V.</source>
        <translation>Haz clic en una ranura vacía de la izquierda, o pulsa Ctrl+G, y escribe parte del nombre de un objeto. También puedes pegar su texto con Ctrl+V.</translation>
    </message>
</context>
<context>
    <name>yunque::KillTab</name>
    <message>
        <source>Number of hits</source>
        <translation>Número de golpes</translation>
    </message>
    <message>
        <source>Chance to kill within this many hits:</source>
        <translation>Probabilidad de matar en estos golpes o menos:</translation>
    </message>
    <message>
        <source>Against %1 HP, without potions or poison.</source>
        <translation>Contra %1 de vida, sin pociones ni veneno.</translation>
    </message>
</context>
<context>
    <name>yunque::KindsModel</name>
    <message>
        <source>Kind of hit</source>
        <translation>Tipo de golpe</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Promedio</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>Whole cast, %1 hits</source>
        <translation>Habilidad entera, %1 golpes</translation>
    </message>
    <message>
        <source>Beside the hit, not counted in it</source>
        <translation>Aparte del golpe (no se le suma)</translation>
    </message>
</context>
<context>
    <name>yunque::MainWindow</name>
    <message>
        <source>Welcome to Yunque</source>
        <translation>Te damos la bienvenida a Yunque</translation>
    </message>
    <message>
        <source>What do you want to start with?</source>
        <translation>¿Por dónde quieres empezar?</translation>
    </message>
    <message>
        <source>My character</source>
        <translation>Mi personaje</translation>
    </message>
    <message>
        <source>Copy it from the game, see how it fights, and find what to improve.</source>
        <translation>Cópialo del juego, mira cómo pelea y descubre qué mejorar.</translation>
    </message>
    <message>
        <source>My guild</source>
        <translation>Mi gremio</translation>
    </message>
    <message>
        <source>Bring in your members from a spreadsheet, and compare them.</source>
        <translation>Trae a tus miembros desde una hoja de cálculo y compáralos.</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>Un ejemplo</translation>
    </message>
    <message>
        <source>Look around a ready-made plan first.</source>
        <translation>Echa antes un vistazo a un plan ya hecho.</translation>
    </message>
</context>
<context>
    <name>yunque::MatchupBar</name>
    <message>
        <source>Attacker</source>
        <translation>Atacante</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Intercambiar lados</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>Own rules</source>
        <translation>Reglas propias</translation>
    </message>
    <message>
        <source>This plan has a server&apos;s own rules. Click to see them.</source>
        <translation>Este plan tiene las reglas propias de un servidor. Haz clic para verlas.</translation>
    </message>
    <message>
        <source>against</source>
        <translation>contra</translation>
    </message>
    <message>
        <source>Gear set</source>
        <translation>Set de equipo</translation>
    </message>
    <message>
        <source>Find a monster, a stone or a boss</source>
        <translation>Buscar un monstruo, un metin o un jefe</translation>
    </message>
    <message>
        <source>A monster…</source>
        <translation>Un monstruo…</translation>
    </message>
</context>
<context>
    <name>yunque::MatchupsTab</name>
    <message>
        <source>What the cells show</source>
        <translation>Lo que muestran las celdas</translation>
    </message>
    <message>
        <source>of</source>
        <translation>de</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>todos</translation>
    </message>
    <message>
        <source>against</source>
        <translation>contra</translation>
    </message>
    <message>
        <source>There is nobody to match here. Add members and rivals, or choose other teams.</source>
        <translation>Aquí no hay a quién enfrentar. Añade miembros y rivales, o elige otros bandos.</translation>
    </message>
    <message>
        <source>The map follows once every matchup is computed.</source>
        <translation>El mapa aparece cuando estén calculados todos los enfrentamientos.</translation>
    </message>
</context>
<context>
    <name>yunque::MembersModel</name>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>Single hits on average, misses included, to kill the rival.</source>
        <translation>Golpes sueltos, en promedio y contando los fallos, para matar al rival.</translation>
    </message>
    <message>
        <source>The mean of a whole attack, against the rival chosen above.</source>
        <translation>El daño esperado de un ataque completo, contra el rival elegido arriba.</translation>
    </message>
    <message>
        <source>change “%1”</source>
        <translation>cambiar «%1»</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Inflige</translation>
    </message>
    <message>
        <source>Hits to kill</source>
        <translation>Golpes para matar</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>Updated</source>
        <translation>Actualizado</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Recibe</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>The mean of that rival&apos;s whole attack on this member.</source>
        <translation>La media de un ataque completo de ese rival contra este miembro.</translation>
    </message>
    <message>
        <source>Bonuses that are wasted, and gear that the game would not allow.</source>
        <translation>Bonus que se desperdician y equipo que el juego no permitiría.</translation>
    </message>
    <message>
        <source>When the member&apos;s figures were last imported or edited here.</source>
        <translation>Cuándo se importaron o se editaron aquí por última vez las cifras del miembro.</translation>
    </message>
    <message>
        <source>Deals/s</source>
        <translation>Inflige/s</translation>
    </message>
    <message>
        <source>Seconds to kill</source>
        <translation>Segundos para matar</translation>
    </message>
    <message>
        <source>Takes/s</source>
        <translation>Recibe/s</translation>
    </message>
    <message>
        <source>Damage a second in a whole fight, against the rival chosen above.</source>
        <translation>Daño por segundo en un combate entero, contra el rival elegido arriba.</translation>
    </message>
    <message>
        <source>That rival&apos;s damage a second on this member.</source>
        <translation>El daño por segundo de ese rival a este miembro.</translation>
    </message>
    <message>
        <source>To kill the rival in a long fight, without potions.</source>
        <translation>Para matar al rival en un combate largo, sin pociones.</translation>
    </message>
    <message>
        <source>Assumed from a typical character. Type the real figure over it.</source>
        <translation>Supuesto a partir de un personaje típico. Escribe encima la cifra real.</translation>
    </message>
    <message>
        <source>Rounds to kill</source>
        <translation>Rondas para matar</translation>
    </message>
    <message>
        <source>Damage a round in a whole fight, against the rival chosen above.</source>
        <translation>El daño por ronda en un combate entero, contra el rival elegido arriba.</translation>
    </message>
    <message>
        <source>That rival&apos;s damage a round on this member.</source>
        <translation>El daño por ronda de ese rival a este miembro.</translation>
    </message>
</context>
<context>
    <name>yunque::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New plan…</source>
        <translation>Plan &amp;nuevo…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Todavía ninguno</translation>
    </message>
    <message>
        <source>&amp;Import members…</source>
        <translation>&amp;Importar miembros…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Copy the item or the cells</source>
        <translation>&amp;Copiar el objeto o las celdas</translation>
    </message>
    <message>
        <source>&amp;Paste an item, share codes or a table</source>
        <translation>&amp;Pegar un objeto, códigos o una tabla</translation>
    </message>
    <message>
        <source>Next &amp;empty slot</source>
        <translation>&amp;Siguiente ranura vacía</translation>
    </message>
    <message>
        <source>&amp;Character</source>
        <translation>&amp;Personaje</translation>
    </message>
    <message>
        <source>Copy the &amp;share code</source>
        <translation>&amp;Copiar el código para compartir</translation>
    </message>
    <message>
        <source>&amp;Server</source>
        <translation>&amp;Servidor</translation>
    </message>
    <message>
        <source>Its &amp;rules…</source>
        <translation>Sus &amp;reglas…</translation>
    </message>
    <message>
        <source>Its &amp;items…</source>
        <translation>Sus &amp;objetos…</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>E&amp;jemplos</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>&amp;Diseñar</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Comparar</translation>
    </message>
    <message>
        <source>&amp;Guild</source>
        <translation>&amp;Gremio</translation>
    </message>
    <message>
        <source>Editors or &amp;results</source>
        <translation>Editores o &amp;resultados</translation>
    </message>
    <message>
        <source>&amp;Swap sides</source>
        <translation>I&amp;ntercambiar lados</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>&amp;Language (%1)</source>
        <translation>&amp;Idioma (%1)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;About Yunque</source>
        <translation>&amp;Acerca de Yunque</translation>
    </message>
    <message>
        <source>Assume &amp;typical figures for its blanks</source>
        <translation>Suponer valores &amp;típicos en sus blancos</translation>
    </message>
    <message>
        <source>&amp;Improve</source>
        <translation>&amp;Mejorar</translation>
    </message>
</context>
<context>
    <name>yunque::NextStepsModel</name>
    <message>
        <source>Next steps</source>
        <translation>Próximos pasos</translation>
    </message>
    <message>
        <source>No single change gains anything.</source>
        <translation>Ningún cambio suelto mejora nada.</translation>
    </message>
</context>
<context>
    <name>yunque::Notices</name>
    <message>
        <source>And %1 more.</source>
        <translation>Y %1 más.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Blank on %1&lt;/b&gt;, and counted as 0: %2.</source>
        <translation>&lt;b&gt;En blanco en %1&lt;/b&gt;, y cuenta como 0: %2.</translation>
    </message>
    <message numerus="yes">
        <source>&lt;b&gt;Blank on %1&lt;/b&gt;, and counted as 0: %2 and %n more.</source>
        <translation>
            <numerusform>&lt;b&gt;En blanco en %1&lt;/b&gt;, y cuenta como 0: %2 y %n más.</numerusform>
            <numerusform>&lt;b&gt;En blanco en %1&lt;/b&gt;, y cuenta como 0: %2 y %n más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Assume typical figures</source>
        <translation>Suponer valores típicos</translation>
    </message>
    <message>
        <source>They are 0</source>
        <translation>Son 0</translation>
    </message>
    <message>
        <source>fill blanks with 0</source>
        <translation>rellenar con 0</translation>
    </message>
    <message>
        <source>%1 wears nothing yet, so these figures mean little. Follow the steps at the bottom left.</source>
        <translation>%1 aún no lleva nada, así que estas cifras dicen poco. Sigue los pasos de abajo a la izquierda.</translation>
    </message>
    <message>
        <source>Some figures of %1 are assumed.</source>
        <translation>Algunas cifras de %1 son supuestas.</translation>
    </message>
</context>
<context>
    <name>yunque::OptionTrialsModel</name>
    <message>
        <source>As worn</source>
        <translation>Como vas</translation>
    </message>
    <message>
        <source>Reflect</source>
        <translation>Reflect</translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation>Reducción</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Put some gear on first</source>
        <translation>Primero ponte algo de equipo</translation>
    </message>
    <message>
        <source>Choose your set under Build, Gear. Yunque then tries each option on its pieces.</source>
        <translation>Elige tu set en Diseñar, Equipo. Luego Yunque prueba cada opción en sus partes.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n parte</numerusform>
            <numerusform>%n partes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %n piece(s)</source>
        <translation>
            <numerusform>En %n parte</numerusform>
            <numerusform>En %n partes</numerusform>
        </translation>
    </message>
    <message>
        <source>The rival loses</source>
        <translation>El rival pierde</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>Tú pierdes</translation>
    </message>
    <message>
        <source>Save as a set</source>
        <translation>Guardar como set</translation>
    </message>
    <message>
        <source>add “%1”</source>
        <translation>añadir «%1»</translation>
    </message>
    <message>
        <source>%1, if your pieces had just one of the three</source>
        <translation>%1, si tus partes llevaran solo una de las tres</translation>
    </message>
</context>
<context>
    <name>yunque::OptionsModel</name>
    <message>
        <source>%1: “%2” is not a whole number.</source>
        <translation>%1: «%2» no es un número entero.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Add a minimum</source>
        <translation>Añadir un mínimo</translation>
    </message>
</context>
<context>
    <name>yunque::OwnAttacksModel</name>
    <message>
        <source>Your own attacks</source>
        <translation>Tus propios ataques</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Elemento</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Poder</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Golpes</translation>
    </message>
    <message>
        <source>PP</source>
        <translation>PP</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Add an attack of your own to %1</source>
        <translation>Añadir un ataque propio a %1</translation>
    </message>
    <message>
        <source>%1: “%2” is not a number.</source>
        <translation>%1: «%2» no es un número.</translation>
    </message>
    <message>
        <source>An attack has from 1 to 1,000 hits, not “%1”.</source>
        <translation>Un ataque tiene de 1 a 1.000 golpes, no «%1».</translation>
    </message>
    <message>
        <source>In percent, of all its hits together.</source>
        <translation>En porcentaje, sumando todos sus golpes.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Charged</source>
        <translation>Cargado</translation>
    </message>
    <message>
        <source>It takes a whole number from 1 to 10,000, not “%1”.</source>
        <translation>Admite un número entero de 1 a 10.000, no «%1».</translation>
    </message>
    <message>
        <source>My attack</source>
        <translation>Mi ataque</translation>
    </message>
</context>
<context>
    <name>yunque::PasteDialog</name>
    <message>
        <source>Slot</source>
        <translation>Ranura</translation>
    </message>
    <message>
        <source>Paste an item for %1</source>
        <translation>Pegar un objeto para %1</translation>
    </message>
    <message>
        <source>The item&apos;s text</source>
        <translation>El texto del objeto</translation>
    </message>
    <message>
        <source>Type or paste an item here: its name, and one bonus a line.</source>
        <translation>Escribe o pega aquí un objeto: su nombre, y un bonus por línea.</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Leído como</translation>
    </message>
    <message>
        <source>&amp;Wear it</source>
        <translation>&amp;Equiparlo</translation>
    </message>
    <message>
        <source>Put it in the &amp;bag</source>
        <translation>Guardarlo en la &amp;bolsa</translation>
    </message>
    <message>
        <source>choose one</source>
        <translation>elige uno</translation>
    </message>
    <message>
        <source>The text does not say where it is worn. Choose its slot.</source>
        <translation>El texto no dice dónde se lleva. Elige su ranura.</translation>
    </message>
    <message>
        <source>Lines not understood: %1. Mend them on the left, or go on without them.</source>
        <translation>Líneas que no se entienden: %1. Corrígelas a la izquierda, o sigue sin ellas.</translation>
    </message>
    <message>
        <source>Every line was understood.</source>
        <translation>Se han entendido todas las líneas.</translation>
    </message>
    <message>
        <source>If you wore it</source>
        <translation>Si te lo pusieras</translation>
    </message>
</context>
<context>
    <name>yunque::PastedModel</name>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Leído como</translation>
    </message>
</context>
<context>
    <name>yunque::PlotView</name>
    <message>
        <source>Hits that land</source>
        <translation>Golpes que entran</translation>
    </message>
</context>
<context>
    <name>yunque::PreyModel</name>
    <message>
        <source>Monster</source>
        <translation>Monstruo</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>To kill</source>
        <translation>Para matarlo</translation>
    </message>
    <message>
        <source>By your whole fight, net of what it regains. An estimate.</source>
        <translation>Con tu combate entero, descontando lo que recupera. Es una estimación.</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Peligro</translation>
    </message>
    <message>
        <source>Make it the target.</source>
        <translation>Ponlo como objetivo.</translation>
    </message>
    <message>
        <source>Nothing near this level</source>
        <translation>No hay nada cerca de este nivel</translation>
    </message>
    <message>
        <source>Import your server&apos;s mob_proto.txt among the catalogues, for all of its monsters.</source>
        <translation>Importa el mob_proto.txt de tu servidor entre los catálogos para tener todos sus monstruos.</translation>
    </message>
    <message>
        <source>It heals faster than you hurt it</source>
        <translation>Se cura más de lo que le quitas</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>You lose %1 of your HP</source>
        <translation>Pierdes el %1 de tu vida</translation>
    </message>
    <message>
        <source>Only with potions</source>
        <translation>Solo con pociones</translation>
    </message>
    <message>
        <source>It kills you in %1, even with potions</source>
        <translation>Te mata en %1, aun con pociones</translation>
    </message>
</context>
<context>
    <name>yunque::ReadingsModel</name>
    <message>
        <source>The guide says that strength, energy and agility raise defence, reduction or rate, but not by how much. Read your character window, add points to that stat alone, and read it again.</source>
        <translation>La guía dice que la fuerza, la energía y la agilidad suben la defensa, la reducción o el rate, pero no cuánto. Mira la ventana de tu personaje, pon puntos solo en esa estadística y vuelve a mirarla.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Use %1 a point</source>
        <translation>Usar %1 por punto</translation>
    </message>
    <message>
        <source>This plan uses %1 a point.</source>
        <translation>Este plan usa %1 por punto.</translation>
    </message>
    <message>
        <source>What the guide leaves out</source>
        <translation>Lo que la guía no dice</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«%1» no es un número.</translation>
    </message>
    <message>
        <source>fix a figure from two readings</source>
        <translation>fijar una cifra con dos lecturas</translation>
    </message>
</context>
<context>
    <name>yunque::RefusalStrip</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>yunque::RequirementsModel</name>
    <message>
        <source>Requirement</source>
        <translation>Requisito</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Add a minimum</source>
        <translation>Añadir un mínimo</translation>
    </message>
    <message>
        <source>“%1” cannot be a minimum. Type a number.</source>
        <translation>«%1» no vale como mínimo. Escribe un número.</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>todos</translation>
    </message>
    <message>
        <source>Remove this requirement</source>
        <translation>Quitar este requisito</translation>
    </message>
    <message>
        <source>given by %1</source>
        <translation>dato de %1</translation>
    </message>
    <message>
        <source>change the requirements</source>
        <translation>cambiar los requisitos</translation>
    </message>
</context>
<context>
    <name>yunque::RerollsModel</name>
    <message>
        <source>Gain to expect</source>
        <translation>Mejora esperada</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Gain, %</source>
        <translation>Mejora, %</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Como mucho</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Pieza</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Mejora</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>Empeora</translation>
    </message>
    <message>
        <source>The chance that it ends worse: a change destroys the present lines.</source>
        <translation>La probabilidad de que quede peor: un cambio borra los bonus que tiene.</translation>
    </message>
    <message>
        <source>The changes that give an even chance of beating it.</source>
        <translation>Los cambios con los que la mejoras una de cada dos veces.</translation>
    </message>
    <message>
        <source>The changes that beat it 9 times in 10.</source>
        <translation>Los cambios con los que la mejoras 9 de cada 10 veces.</translation>
    </message>
    <message>
        <source>With %1 changes</source>
        <translation>Con %1 cambios</translation>
    </message>
    <message>
        <source>The gain to expect, if you stop as soon as going on promises no more.</source>
        <translation>La mejora esperada, si paras en cuanto seguir ya no promete más.</translation>
    </message>
    <message>
        <source>No worn piece has bonuses to change</source>
        <translation>Ninguna pieza puesta tiene bonus que cambiar</translation>
    </message>
    <message>
        <source>Add your pieces&apos; bonuses under Build, Gear.</source>
        <translation>Añade los bonus de tus piezas en Diseñar, Equipo.</translation>
    </message>
    <message>
        <source>Where to spend your changes</source>
        <translation>Dónde gastar tus cambios</translation>
    </message>
    <message>
        <source>Spend your changes here first: %1</source>
        <translation>Gasta tus cambios primero aquí: %1</translation>
    </message>
    <message>
        <source>Keep what you wear: %1 changes would leave any piece worse, on average</source>
        <translation>Quédate con lo que llevas: con %1 cambios, de media cualquier pieza acaba peor</translation>
    </message>
    <message>
        <source>%1: not worth changing, even with %2 changes</source>
        <translation>%1: no compensa, ni con %2 cambios</translation>
    </message>
    <message>
        <source>The chance that one change beats the piece as it is. It keeps its number of lines.</source>
        <translation>La probabilidad de que un cambio deje la pieza mejor de lo que está. Conserva su número de bonus.</translation>
    </message>
    <message>
        <source>Changes, 50 %</source>
        <translation>Cambios, 50 %</translation>
    </message>
    <message>
        <source>Changes, 90 %</source>
        <translation>Cambios, 90 %</translation>
    </message>
</context>
<context>
    <name>yunque::ResultTabs</name>
    <message>
        <source>Totals</source>
        <translation>Totales</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>How the damage changes with one stat.</source>
        <translation>Cómo cambia el daño con un atributo.</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Combate</translation>
    </message>
    <message>
        <source>A duel moment by moment, a combo, and the hits that it takes to kill.</source>
        <translation>Un duelo segundo a segundo, un combo y los golpes que hacen falta para matar.</translation>
    </message>
    <message>
        <source>One hit</source>
        <translation>Un golpe</translation>
    </message>
    <message>
        <source>One hit with all its arithmetic, as the game works it out.</source>
        <translation>Un golpe con todas sus cuentas, tal como las hace el juego.</translation>
    </message>
    <message>
        <source>Each total, and where it comes from.</source>
        <translation>Cada total, y de dónde sale.</translation>
    </message>
    <message>
        <source>%1, if %2 had %3 of %4</source>
        <translation>%1, si %2 tuviera %3 de %4</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Duelo</translation>
    </message>
    <message>
        <source>Both sides&apos; HP from a fresh start, and the skills that they use.</source>
        <translation>La vida de los dos desde el inicio, y las habilidades que usan.</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Several skills and hits in a row, and the chance that they kill.</source>
        <translation>Varias habilidades y golpes seguidos, y la probabilidad de que maten.</translation>
    </message>
    <message>
        <source>Chance to kill</source>
        <translation>Probabilidad de matar</translation>
    </message>
    <message>
        <source>How likely the target is to fall within so many hits.</source>
        <translation>Qué probabilidad hay de que el objetivo caiga en tantos golpes.</translation>
    </message>
    <message>
        <source>Both drink potions</source>
        <translation>Con pociones</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Paso a paso</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Distribución</translation>
    </message>
    <message>
        <source>How often each damage comes up</source>
        <translation>Con qué frecuencia sale cada daño</translation>
    </message>
    <message>
        <source>Read a rival</source>
        <translation>Leer al rival</translation>
    </message>
    <message>
        <source>Work out a rival&apos;s stats from a duel</source>
        <translation>Deduce las estadísticas de un rival a partir de un duelo</translation>
    </message>
    <message>
        <source>Kinds of hit</source>
        <translation>Tipos de golpe</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Ataques</translation>
    </message>
    <message>
        <source>Each attack&apos;s damage a cast, a second and a PP.</source>
        <translation>El daño de cada ataque por uso, por segundo y por PP.</translation>
    </message>
    <message>
        <source>Farming</source>
        <translation>Farmeo</translation>
    </message>
    <message>
        <source>The monsters of your level, with the time to kill each and its danger.</source>
        <translation>Los monstruos de tu nivel, con lo que tardas en matar a cada uno y su peligro.</translation>
    </message>
</context>
<context>
    <name>yunque::RosterModel</name>
    <message>
        <source>rename</source>
        <translation>renombrar</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Atacante</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Personajes</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>Supuesto</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
</context>
<context>
    <name>yunque::RosterTab</name>
    <message>
        <source>Filter by name, team, class or flag</source>
        <translation>Filtra por nombre, bando, clase o aviso</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Selected members</source>
        <translation>Miembros seleccionados</translation>
    </message>
    <message>
        <source>Type in a cell to change it, or click a heading to sort. To add members, paste their share codes or a spreadsheet&apos;s rows with the headings (Ctrl+V), or drop files here.</source>
        <translation>Escribe en una celda para cambiarla, o haz clic en un encabezado para ordenar. Para añadir miembros, pega sus códigos o las filas de una hoja de cálculo con sus encabezados (Ctrl+V), o suelta archivos aquí.</translation>
    </message>
    <message>
        <source>against</source>
        <translation>contra</translation>
    </message>
    <message>
        <source>Search the columns</source>
        <translation>Busca una columna</translation>
    </message>
    <message>
        <source>Select some rows first</source>
        <translation>Selecciona antes alguna fila</translation>
    </message>
    <message>
        <source>&amp;Open against the rival</source>
        <translation>&amp;Abrir contra el rival</translation>
    </message>
    <message>
        <source>Put in a &amp;team</source>
        <translation>Poner en un &amp;bando</translation>
    </message>
    <message>
        <source>&amp;New team…</source>
        <translation>Bando &amp;nuevo…</translation>
    </message>
    <message>
        <source>New team</source>
        <translation>Bando nuevo</translation>
    </message>
    <message>
        <source>The team&apos;s name:</source>
        <translation>Nombre del bando:</translation>
    </message>
    <message>
        <source>Ours</source>
        <translation>Los nuestros</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>Los suyos</translation>
    </message>
    <message>
        <source>No team</source>
        <translation>Sin bando</translation>
    </message>
    <message>
        <source>Copy &amp;share codes</source>
        <translation>Copiar sus có&amp;digos</translation>
    </message>
    <message>
        <source>&amp;Copy cells</source>
        <translation>&amp;Copiar las celdas</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>change teams</source>
        <translation>cambiar de bando</translation>
    </message>
    <message>
        <source>delete members</source>
        <translation>eliminar miembros</translation>
    </message>
    <message>
        <source>So&amp;rt by this column</source>
        <translation>O&amp;rdenar por esta columna</translation>
    </message>
</context>
<context>
    <name>yunque::RosterTable</name>
    <message>
        <source>Roster</source>
        <translation>Miembros</translation>
    </message>
    <message>
        <source>There is nothing to paste.</source>
        <translation>No hay nada que pegar.</translation>
    </message>
    <message>
        <source>Click the cell where the pasted ones should start.</source>
        <translation>Haz clic en la celda donde quieres empezar a pegar.</translation>
    </message>
    <message>
        <source>paste cells</source>
        <translation>pegar celdas</translation>
    </message>
    <message>
        <source>The pasted cells run past the table. To add members, copy them with their row of headings.</source>
        <translation>Las celdas pegadas se salen de la tabla. Para añadir miembros, cópialos con su fila de encabezados.</translation>
    </message>
    <message>
        <source>clear cells</source>
        <translation>vaciar celdas</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Nada coincide</translation>
    </message>
    <message>
        <source>Clear the filter to see everyone.</source>
        <translation>Borra el filtro para ver a todos.</translation>
    </message>
    <message>
        <source>Bring in your guild</source>
        <translation>Trae a tu gremio</translation>
    </message>
    <message>
        <source>Import a spreadsheet, or paste your members&apos; share codes with Ctrl+V. Export has a blank template to hand round.</source>
        <translation>Importa una hoja de cálculo, o pega los códigos de tus miembros con Ctrl+V. En Exportar hay una plantilla en blanco para repartir.</translation>
    </message>
</context>
<context>
    <name>yunque::RotationModel</name>
    <message>
        <source>Damage</source>
        <translation>Daño</translation>
    </message>
    <message>
        <source>The mean of a whole cast, a hit or a tick.</source>
        <translation>La media de la habilidad entera, de un golpe o de un pulso.</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation>Recarga</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Of all that the other side takes in a long fight.</source>
        <translation>Sobre todo lo que recibe el otro en un combate largo.</translation>
    </message>
    <message>
        <source>%1 deals %2 a second</source>
        <translation>%1 hace %2 por segundo</translation>
    </message>
    <message>
        <source>change the rotation</source>
        <translation>cambiar las habilidades del combate</translation>
    </message>
    <message>
        <source>Let Yunque choose the skills again</source>
        <translation>Que Yunque vuelva a elegir las habilidades</translation>
    </message>
    <message>
        <source>%1 takes %2 a round off the other</source>
        <translation>%1 le quita al otro %2 por ronda</translation>
    </message>
</context>
<context>
    <name>yunque::RulesDialog</name>
    <message>
        <source>The server&apos;s rules</source>
        <translation>Reglas del servidor</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>The rules in the plan cannot be used, and applying these replaces them. %1</source>
        <translation>Las reglas del plan no se pueden usar, y al aplicar estas se sustituyen. %1</translation>
    </message>
    <message>
        <source>Search the rules</source>
        <translation>Busca una regla</translation>
    </message>
    <message>
        <source>Only what &amp;differs</source>
        <translation>&amp;Solo lo que cambia</translation>
    </message>
    <message>
        <source>Server rules (*.%1)</source>
        <translation>Reglas de servidor (*.%1)</translation>
    </message>
    <message>
        <source>&amp;Load from a file…</source>
        <translation>Ca&amp;rgar de un archivo…</translation>
    </message>
    <message>
        <source>Load a server&apos;s rules</source>
        <translation>Cargar las reglas de un servidor</translation>
    </message>
    <message>
        <source>&amp;Save to a file…</source>
        <translation>&amp;Guardar en un archivo…</translation>
    </message>
    <message>
        <source>Save the server&apos;s rules</source>
        <translation>Guardar las reglas del servidor</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>reglas</translation>
    </message>
    <message>
        <source>&amp;Back to the built-in rules</source>
        <translation>&amp;Volver a las incluidas</translation>
    </message>
    <message>
        <source>&amp;Apply to this plan</source>
        <translation>&amp;Aplicar a este plan</translation>
    </message>
    <message>
        <source>Changes from the built-in rules: %1. They are saved in the plan, and apply to all its characters.</source>
        <translation>Cambios respecto a las reglas incluidas: %1. Se guardan en el plan y valen para todos sus personajes.</translation>
    </message>
    <message>
        <source>Mean damage: %1 with the built-in rules, %2 with these.</source>
        <translation>Daño esperado: %1 con las reglas incluidas, %2 con estas.</translation>
    </message>
    <message>
        <source>%1 in a whole fight: %2 built in, %3 with these.</source>
        <translation>%1 en un combate entero: %2 de serie, %3 con estas.</translation>
    </message>
</context>
<context>
    <name>yunque::RulesModel</name>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>On this server</source>
        <translation>En este servidor</translation>
    </message>
    <message>
        <source>Nothing differs from the built-in rules.</source>
        <translation>Nada cambia respecto a las reglas incluidas.</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Nada coincide</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>Built in: %1</source>
        <translation>Valor incluido: %1</translation>
    </message>
    <message>
        <source>Back to the built-in value</source>
        <translation>Volver al valor incluido</translation>
    </message>
    <message>
        <source>Try fewer words, in either language.</source>
        <translation>Prueba con menos palabras, en español o en inglés.</translation>
    </message>
</context>
<context>
    <name>yunque::SearchOptionsModel</name>
    <message>
        <source>It must have at least</source>
        <translation>Debe tener al menos</translation>
    </message>
    <message>
        <source>Keep what is worn in</source>
        <translation>No cambiar lo que lleva en</translation>
    </message>
    <message>
        <source>Also against (the mean counts)</source>
        <translation>También contra (cuenta el promedio)</translation>
    </message>
    <message>
        <source>Sets to list</source>
        <translation>Cuántos sets mostrar</translation>
    </message>
    <message>
        <source>From 1 to %1 sets can be listed, not “%2”.</source>
        <translation>Se pueden listar de 1 a %1 sets, no «%2».</translation>
    </message>
</context>
<context>
    <name>yunque::SetBar</name>
    <message>
        <source>New empty set</source>
        <translation>Nuevo set vacío</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>Set nuevo</translation>
    </message>
    <message>
        <source>Copy this set</source>
        <translation>Copiar este set</translation>
    </message>
    <message>
        <source>Copy of %1</source>
        <translation>Copia de %1</translation>
    </message>
    <message>
        <source>Rename this set</source>
        <translation>Renombrar este set</translation>
    </message>
    <message>
        <source>Delete this set (its items stay in the bag)</source>
        <translation>Eliminar este set (sus objetos quedan en la bolsa)</translation>
    </message>
    <message>
        <source>Gear set</source>
        <translation>Set de equipo</translation>
    </message>
    <message>
        <source>No set yet</source>
        <translation>Aún sin set</translation>
    </message>
    <message>
        <source>The set&apos;s name:</source>
        <translation>Nombre del set:</translation>
    </message>
</context>
<context>
    <name>yunque::Sidebar</name>
    <message>
        <source>Characters</source>
        <translation>Personajes</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Diseñar</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Add a character or a rival</source>
        <translation>Añadir un personaje o un rival</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplicar</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Renombrar</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>&amp;My character</source>
        <translation>&amp;Mi personaje</translation>
    </message>
    <message>
        <source>Rival, &amp;from its totals</source>
        <translation>&amp;Rival, por sus totales</translation>
    </message>
    <message>
        <source>&amp;Typical rival (assumed figures)</source>
        <translation>Rival &amp;típico (cifras supuestas)</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Guild</source>
        <translation>Gremio</translation>
    </message>
    <message>
        <source>Improve</source>
        <translation>Mejorar</translation>
    </message>
    <message>
        <source>Copying or trying</source>
        <translation>Copiar o probar</translation>
    </message>
    <message>
        <source>None can be made under this server&apos;s rules</source>
        <translation>Con las reglas de este servidor no se puede crear ninguno</translation>
    </message>
</context>
<context>
    <name>yunque::SituationButton</name>
    <message>
        <source>Rolls</source>
        <translation>Tiradas</translation>
    </message>
    <message>
        <source>Fixes every roll, and leaves the chances alone.</source>
        <translation>Fija todas las tiradas, sin tocar las probabilidades.</translation>
    </message>
    <message>
        <source>Situation</source>
        <translation>Situación</translation>
    </message>
    <message>
        <source>Situation: %1</source>
        <translation>Situación: %1</translation>
    </message>
</context>
<context>
    <name>yunque::SkillsModel</name>
    <message>
        <source>Skill</source>
        <translation>Habilidad</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Efecto</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Habilidades</translation>
    </message>
    <message>
        <source>Own buffs</source>
        <translation>Buffs propios</translation>
    </message>
    <message>
        <source>Buffs cast by another player</source>
        <translation>Buffs de otro jugador</translation>
    </message>
    <message>
        <source>Only with the set “%1”</source>
        <translation>Solo con el set «%1»</translation>
    </message>
    <message>
        <source>Usual attack</source>
        <translation>Ataque habitual</translation>
    </message>
    <message>
        <source>No level is set, so %1 is assumed.</source>
        <translation>No tiene nivel, así que se supone %1.</translation>
    </message>
    <message>
        <source>Caster&apos;s %1</source>
        <translation>%1 de quien lo lanza</translation>
    </message>
    <message>
        <source>%1 (assumed)</source>
        <translation>%1 (supuesto)</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condición</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Buffs</source>
        <translation>Buffs</translation>
    </message>
    <message>
        <source>Its attack wherever a single one is needed and none is chosen.</source>
        <translation>Su ataque cuando hace falta uno solo y no se ha elegido otro.</translation>
    </message>
</context>
<context>
    <name>yunque::SlotsModel</name>
    <message>
        <source>Create: %1</source>
        <translation>Crear: %1</translation>
    </message>
    <message>
        <source>Take off</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>it stays in the bag</source>
        <translation>queda en la bolsa</translation>
    </message>
    <message>
        <source>Put on a whole set</source>
        <translation>Equipar un set completo</translation>
    </message>
    <message>
        <source>another class</source>
        <translation>de otra clase</translation>
    </message>
    <message>
        <source>wear “%1”</source>
        <translation>equipar «%1»</translation>
    </message>
    <message>
        <source>from the game</source>
        <translation>del juego</translation>
    </message>
    <message>
        <source>add “%1”</source>
        <translation>añadir «%1»</translation>
    </message>
    <message>
        <source>remove “%1”</source>
        <translation>quitar «%1»</translation>
    </message>
    <message>
        <source>%1: empty. Click to choose an item.</source>
        <translation>%1: vacío. Haz clic para elegir un objeto.</translation>
    </message>
</context>
<context>
    <name>yunque::SpreadModel</name>
    <message>
        <source>Stat points</source>
        <translation>Puntos de estado</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>The best spread found gives %1.</source>
        <translation>El mejor reparto encontrado da %1.</translation>
    </message>
    <message>
        <source>No better spread was found.</source>
        <translation>No se encontró un reparto mejor.</translation>
    </message>
</context>
<context>
    <name>yunque::StatusCard</name>
    <message>
        <source>Progress of the search</source>
        <translation>Progreso de la búsqueda</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>Buscar otra vez</translation>
    </message>
</context>
<context>
    <name>yunque::StepsModel</name>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Cálculo</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Steps without a mark are in the game&apos;s own guide.</source>
        <translation>Los pasos sin marca están en la guía del propio juego.</translation>
    </message>
    <message>
        <source>Damage of this hit</source>
        <translation>Daño de este golpe</translation>
    </message>
</context>
<context>
    <name>yunque::StepsTab</name>
    <message>
        <source>The roll that the steps follow</source>
        <translation>La tirada que siguen los pasos</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Steps that change nothing</source>
        <translation>Mostrar pasos sin efecto</translation>
    </message>
</context>
<context>
    <name>yunque::SweepRow</name>
    <message>
        <source>Choose the stat to vary</source>
        <translation>Elige la estadística que varía</translation>
    </message>
    <message>
        <source>(the usual one)</source>
        <translation>(la habitual)</translation>
    </message>
    <message>
        <source>the attacker&apos;s</source>
        <translation>del atacante</translation>
    </message>
    <message>
        <source>the target&apos;s</source>
        <translation>del objetivo</translation>
    </message>
    <message>
        <source>%1, now %2</source>
        <translation>%1, ahora %2</translation>
    </message>
    <message>
        <source>The line is the mean damage, the band spans the hits that land, and the dot is today&apos;s value.</source>
        <translation>La línea es el daño esperado, la banda abarca los golpes que aciertan y el punto es el valor actual.</translation>
    </message>
    <message>
        <source>Click to vary another stat.</source>
        <translation>Haz clic para variar otra estadística.</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>their own</source>
        <translation>propio</translation>
    </message>
    <message>
        <source>%1; damage dealt in the fight</source>
        <translation>%1; daño que infliges en el combate</translation>
    </message>
    <message>
        <source>%1; damage taken in the fight</source>
        <translation>%1; daño que recibes en el combate</translation>
    </message>
    <message>
        <source>The line is the damage in a whole fight, and the dot is today&apos;s value.</source>
        <translation>La línea es el daño en un combate entero, y el punto, el valor de hoy.</translation>
    </message>
</context>
<context>
    <name>yunque::TotalsModel</name>
    <message>
        <source>Totals of %1</source>
        <translation>Totales de %1</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>The rest</source>
        <translation>El resto</translation>
    </message>
    <message>
        <source>Of its cap</source>
        <translation>De su tope</translation>
    </message>
    <message>
        <source>%1 of a cap of %2</source>
        <translation>%1 de un tope de %2</translation>
    </message>
</context>
<context>
    <name>yunque::Transfers</name>
    <message>
        <source>The item is copied as text.</source>
        <translation>El objeto se ha copiado como texto.</translation>
    </message>
    <message>
        <source>There is nothing to copy. Select an item, or cells of the roster.</source>
        <translation>No hay nada que copiar. Elige un objeto, o celdas de la tabla de miembros.</translation>
    </message>
    <message>
        <source>the pasted text</source>
        <translation>el texto pegado</translation>
    </message>
    <message>
        <source>Copied. Send it in a chat; whoever gets it pastes it into Yunque.</source>
        <translation>Copiado. Envíalo por un chat; quien lo reciba lo pega en Yunque.</translation>
    </message>
    <message>
        <source>Import members</source>
        <translation>Importar miembros</translation>
    </message>
    <message>
        <source>Tables, share codes and plans (*.csv *.tsv *.xlsx *.txt *.yunque)</source>
        <translation>Tablas, códigos y planes (*.csv *.tsv *.xlsx *.txt *.yunque)</translation>
    </message>
    <message>
        <source>Imported. New members are at the end of the roster.</source>
        <translation>Importado. Los miembros nuevos están al final de la lista.</translation>
    </message>
    <message>
        <source>Imported. Ctrl+Z takes it back.</source>
        <translation>Importado. Ctrl+Z lo deshace.</translation>
    </message>
    <message>
        <source>The build is added to your characters.</source>
        <translation>La build se ha añadido a tus personajes.</translation>
    </message>
    <message>
        <source>The build is added. It was made under other server rules, so its figures may differ here.</source>
        <translation>Build añadida. Se hizo con otras reglas de servidor, así que aquí sus cifras pueden variar.</translation>
    </message>
</context>
<context>
    <name>yunque::WantedLinesModel</name>
    <message>
        <source>This piece cannot roll those lines together.</source>
        <translation>En esta pieza no pueden salir esos bonus juntos.</translation>
    </message>
    <message>
        <source>%1 a change. Changes for an even chance: %2. For 90 %: %3.</source>
        <translation>%1 por cambio. Cambios para un 50 %: %2. Para un 90 %: %3.</translation>
    </message>
    <message>
        <source>%1 with at least</source>
        <translation>%1 con al menos</translation>
    </message>
    <message>
        <source>Ask for a line</source>
        <translation>Pedir un bonus</translation>
    </message>
</context>
<context>
    <name>yunque::WeightsModel</name>
    <message>
        <source>What one more line would give %1</source>
        <translation>Lo que daría a %1 una línea más</translation>
    </message>
    <message>
        <source>Bonuses that give nothing here</source>
        <translation>Bonus que aquí no dan nada</translation>
    </message>
    <message>
        <source>It has no fixed top roll on an item, so the size of its line is assumed.</source>
        <translation>No tiene un máximo fijo en los objetos, así que suponemos cuánto daría.</translation>
    </message>
    <message>
        <source>Not on gear: from pets, potions, the shop and the like</source>
        <translation>No salen en el equipo: mascotas, pociones, tienda y demás</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>Una línea</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Ganancia</translation>
    </message>
    <message>
        <source>With it you heal all the damage that you take.</source>
        <translation>Con esto te curas todo el daño que recibes.</translation>
    </message>
</context>
<context>
    <name>yunque::WhyModel</name>
    <message>
        <source>Edge needs the HP of both members and of the rival.</source>
        <translation>Para calcular la ventaja hace falta la vida de los dos miembros y del rival.</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Efecto</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>Damage dealt</source>
        <translation>Daño infligido</translation>
    </message>
    <message>
        <source>Damage taken</source>
        <translation>Daño recibido</translation>
    </message>
    <message>
        <source>How they combine</source>
        <translation>Cómo se combinan</translation>
    </message>
    <message>
        <source>Bonuses multiply each other, so their effects one by one do not quite add up to the gap.</source>
        <translation>Los bonus se multiplican entre sí, así que sus efectos por separado no suman justo la diferencia.</translation>
    </message>
    <message>
        <source>Nothing that counts here differs between them.</source>
        <translation>No se diferencian en nada que cuente aquí.</translation>
    </message>
    <message>
        <source>Worst matchup of each</source>
        <translation>El peor enfrentamiento de cada uno</translation>
    </message>
    <message>
        <source>What makes the gap, the largest first</source>
        <translation>Qué marca la diferencia, de más a menos</translation>
    </message>
    <message>
        <source>In favour of %1</source>
        <translation>A favor de %1</translation>
    </message>
    <message>
        <source>Class, level, kind of weapon and skills</source>
        <translation>Clase, nivel, tipo de arma y habilidades</translation>
    </message>
    <message>
        <source>%1: not known yet.</source>
        <translation>%1: aún no se sabe.</translation>
    </message>
    <message>
        <source>%1: %2, with a mean damage of %3.</source>
        <translation>%1: %2, con un daño esperado de %3.</translation>
    </message>
    <message>
        <source>%1: against %2, a mean edge of %3 (rivals of that class: %4).</source>
        <translation>%1: contra %2, una ventaja media de %3 (rivales de esa clase: %4).</translation>
    </message>
</context>
<context>
    <name>yunque::WornLinesModel</name>
    <message>
        <source>No bonuses are worn yet</source>
        <translation>Aún no llevas ningún bonus</translation>
    </message>
    <message>
        <source>Add your gear on the Build page to see which lines to reroll.</source>
        <translation>Añade tu equipo en la página Diseñar para ver qué bonus cambiar.</translation>
    </message>
    <message>
        <source>The lines that you wear, the least useful first</source>
        <translation>Los bonus que llevas, empezando por el menos útil</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>Aporta</translation>
    </message>
    <message>
        <source>What you would lose without that line.</source>
        <translation>Lo que perderías sin esa línea.</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
</context>
</TS>
