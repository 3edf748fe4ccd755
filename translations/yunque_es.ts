<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>ArgumentReader</name>
    <message>
        <source>Give a command: hit, stats or sweep.</source>
        <translation>Indica una orden: hit, stats o sweep.</translation>
    </message>
    <message>
        <source>Unknown command “%1”.</source>
        <translation>Orden desconocida: «%1».</translation>
    </message>
    <message>
        <source>“%1” takes one plan file.</source>
        <translation>«%1» necesita un solo archivo de plan.</translation>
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
        <source>A .yunque file, or - for standard input.</source>
        <translation>Un archivo .yunque, o - para la entrada estándar.</translation>
    </message>
    <message>
        <source>The situation, such as behind=true.</source>
        <translation>La situación, por ejemplo behind=true.</translation>
    </message>
    <message>
        <source>Fixes every roll, and leaves the chances alone.</source>
        <translation>Fija todas las tiradas, sin tocar las probabilidades.</translation>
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
        <source>Usage:</source>
        <translation>Uso:</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 bad input, 2 bad usage.</source>
        <translation>Código de salida: 0 hecho, 1 datos erróneos, 2 uso incorrecto.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>See yunque-cli --help.</source>
        <translation>Consulta yunque-cli --help.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Aviso: %1</translation>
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
        <translation>El archivo anida más de {limit} niveles.</translation>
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
        <translation>Se esperaba un objeto entre llaves, pero hay {found}.</translation>
    </message>
    <message>
        <source>Expected a list in square brackets, but found {found}.</source>
        <translation>Se esperaba una lista entre corchetes, pero hay {found}.</translation>
    </message>
    <message>
        <source>Expected text in quotes, but found {found}.</source>
        <translation>Se esperaba un texto entre comillas, pero hay {found}.</translation>
    </message>
    <message>
        <source>Expected a number, but found {found}.</source>
        <translation>Se esperaba un número, pero hay {found}.</translation>
    </message>
    <message>
        <source>Expected a whole number, but found {found}.</source>
        <translation>Se esperaba un número entero, pero hay {found}.</translation>
    </message>
    <message>
        <source>Expected true or false, but found {found}.</source>
        <translation>Se esperaba true o false, pero hay {found}.</translation>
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
        <translation>{figure}: {found} es menos que el refinado que incluye, {upgrade}. Corrige o borra el refinado.</translation>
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
        <source>A sweep can have {limit} points at most.</source>
        <translation>Un barrido puede tener {limit} puntos como mucho.</translation>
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
        <translation>La fórmula anida demasiado en la posición {position}.</translation>
    </message>
    <message>
        <source>The cap is {limit}: {excess} is wasted.</source>
        <translation>El tope es {limit}: sobran {excess}.</translation>
    </message>
    <message>
        <source>Nothing is gained past {limit}: {excess} is wasted.</source>
        <translation>Por encima de {limit} no aporta nada: sobran {excess}.</translation>
    </message>
    <message>
        <source>It is {excess} past {limit}. That part only counts against a rival who offsets it, or where the chance is reduced.</source>
        <translation>Pasa de {limit} en {excess}. Esa parte solo cuenta contra un rival que la contrarreste, o donde la probabilidad se rebaja.</translation>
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
        <translation>{buff} está puesto dos veces y cuenta una.</translation>
    </message>
    <message>
        <source>{buff} cannot be cast on someone else.</source>
        <translation>{buff} no se puede lanzar sobre otro.</translation>
    </message>
    <message>
        <source>{buff} has no caster, so the character&apos;s own stats are used.</source>
        <translation>{buff} no tiene lanzador, así que se usan las estadísticas del propio personaje.</translation>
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
        <source>Hits to kill are not computed above {limit} HP.</source>
        <translation>Los golpes para matar no se calculan con más de {limit} de vida.</translation>
    </message>
    <message>
        <source>The plan carries a server&apos;s own rules. They are kept, but this version computes with the built-in ones.</source>
        <translation>El plan trae reglas propias de un servidor. Se conservan, pero esta versión calcula con las incorporadas.</translation>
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
        <translation>Ajuste para igualar al juego</translation>
    </message>
    <message>
        <source>Pinned: replaces all the rest</source>
        <translation>Fijado: sustituye a todo lo demás</translation>
    </message>
    <message>
        <source>{item} has its upgrade blank, so it counts as +0.</source>
        <translation>{item} tiene el refinado en blanco, así que cuenta como +0.</translation>
    </message>
    <message>
        <source>{stat} is pinned, so gear, bonuses and buffs do not change it.</source>
        <translation>{stat} tiene un valor fijado, así que ni el equipo, ni los bonus, ni los buffs lo cambian.</translation>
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
        <translation>sobran %1 (tope %2)</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation>%1 más que %2</translation>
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
</context>
<context>
    <name>PlanFile</name>
    <message>
        <source>Cannot open %1. %2</source>
        <translation>No se puede abrir %1. %2</translation>
    </message>
    <message>
        <source>Cannot save %1. %2</source>
        <translation>No se puede guardar %1. %2</translation>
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
        <source>Line %1 is not UTF-8 text. If you edited the plan, save it as UTF-8.</source>
        <translation>La línea %1 no es texto UTF-8. Si has editado el plan, guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>the standard input</source>
        <translation>la entrada estándar</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Es una carpeta.</translation>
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
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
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
</context>
<context>
    <name>PlotMarks</name>
    <message>
        <source>cap</source>
        <translation>tope</translation>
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
        <translation>Distribución del daño</translation>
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
</context>
<context>
    <name>Tables</name>
    <message>
        <source>Left blank on the target: %1.</source>
        <translation>En blanco en el objetivo: %1.</translation>
    </message>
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
        <source>Chance to kill within %1</source>
        <translation>Probabilidad de matar en %1</translation>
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
        <source>When it hurts</source>
        <translation>Cuando hace daño</translation>
    </message>
</context>
<context>
    <name>yunque::BagModel</name>
    <message>
        <source>Worn</source>
        <translation>Equipado</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Worn in this set</source>
        <translation>Equipado en este set</translation>
    </message>
    <message>
        <source>Add an item to the bag</source>
        <translation>Añadir un objeto a la bolsa</translation>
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
        <source>Charts and totals</source>
        <translation>Gráficos y totales</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Distribución</translation>
    </message>
    <message>
        <source>Chance to kill</source>
        <translation>Probabilidad de matar</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Paso a paso</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Totales</translation>
    </message>
    <message>
        <source>How often each damage comes up</source>
        <translation>Con qué frecuencia sale cada daño</translation>
    </message>
    <message>
        <source>Kinds of hit</source>
        <translation>Tipos de golpe</translation>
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
    <name>yunque::CharacterModel</name>
    <message>
        <source>fill blanks with 0</source>
        <translation>rellenar con 0</translation>
    </message>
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
        <translation>Lo propio del personaje, sin equipo ni bonus.</translation>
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
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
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
        <source>The level must be from 1 to %1, not “%2”.</source>
        <translation>El nivel debe ir de 1 a %1, no «%2».</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>sin indicar</translation>
    </message>
    <message>
        <source>This total is pinned, so gear does not change it. Clear it to unpin it.</source>
        <translation>Este total está fijado, así que el equipo no lo cambia. Bórralo para soltarlo.</translation>
    </message>
    <message>
        <source>Add another total (type to search)</source>
        <translation>Añadir otro total (escribe para buscar)</translation>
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
</context>
<context>
    <name>yunque::CompareModel</name>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Respecto a %1</translation>
    </message>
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
</context>
<context>
    <name>yunque::Comparison</name>
    <message>
        <source>Up to %1 can be compared at once.</source>
        <translation>Se pueden comparar hasta %1 a la vez.</translation>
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
        <source>where from?</source>
        <translation>¿de dónde?</translation>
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
</context>
<context>
    <name>yunque::GearTab</name>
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
        <source>Worn</source>
        <translation>Equipado</translation>
    </message>
    <message>
        <source>Bag</source>
        <translation>Bolsa</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Objeto</translation>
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
    <message>
        <source>The set&apos;s name:</source>
        <translation>Nombre del set:</translation>
    </message>
</context>
<context>
    <name>yunque::Headline</name>
    <message>
        <source>Mean damage</source>
        <translation>Daño esperado</translation>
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
        <translation>el %1 se queda en 0</translation>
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
        <translation>Golpes sueltos, de promedio y contando los fallos, para quitar %1 de vida. No cuenta pociones, veneno ni robo de vida.</translation>
    </message>
    <message>
        <source>When it hurts</source>
        <translation>Cuando hace daño</translation>
    </message>
</context>
<context>
    <name>yunque::ItemModel</name>
    <message>
        <source>Click an empty slot above to create an item. Then copy its figures and bonuses here, as the game shows them.</source>
        <translation>Haz clic arriba en una ranura vacía para crear un objeto. Luego copia aquí sus cifras y sus bonus, tal como salen en el juego.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>min–max</source>
        <translation>mín–máx</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>en blanco</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>hace falta</translation>
    </message>
    <message>
        <source>Without it the damage comes out too low.</source>
        <translation>Sin él, el daño sale demasiado bajo.</translation>
    </message>
    <message>
        <source>A stock weapon with this range has this upgrade. Correct it if your server&apos;s differs.</source>
        <translation>Un arma de serie con este valor de ataque tiene este refinado. Corrígelo si en tu servidor es otro.</translation>
    </message>
    <message>
        <source>%1: “%2” is not a range such as 237-277.</source>
        <translation>%1: «%2» no es un rango como 237-277.</translation>
    </message>
    <message>
        <source>%1: “%2” is not a whole number.</source>
        <translation>%1: «%2» no es un número entero.</translation>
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
        <source>too many</source>
        <translation>demasiados</translation>
    </message>
    <message>
        <source>The stock game does not roll this, but servers differ. It still counts.</source>
        <translation>En el juego de serie esto no sale, pero cada servidor es distinto. Cuenta igual.</translation>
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
        <source>recognised</source>
        <translation>calculado</translation>
    </message>
    <message>
        <source>Also in “%1”. Click to change it in this set alone.</source>
        <translation>También en «%1». Haz clic para cambiarlo solo en este set.</translation>
    </message>
    <message>
        <source>A change to an item shows in every set that holds it. This gives the current set a copy of its own.</source>
        <translation>Un cambio en un objeto se nota en todos los sets que lo llevan. Esto le da al set actual su propia copia.</translation>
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
        <translation>Aparte del golpe, sin contar en él</translation>
    </message>
</context>
<context>
    <name>yunque::LinesModel</name>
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
        <source>add “%1”</source>
        <translation>añadir «%1»</translation>
    </message>
</context>
<context>
    <name>yunque::MainWindow</name>
    <message>
        <source>&amp;Character</source>
        <translation>&amp;Personaje</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New plan</source>
        <translation>&amp;Nuevo plan</translation>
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
        <source>&amp;Swap sides</source>
        <translation>I&amp;ntercambiar lados</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>&amp;Language (Idioma)</source>
        <translation>&amp;Idioma (Language)</translation>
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
        <source>About Yunque</source>
        <translation>Acerca de Yunque</translation>
    </message>
    <message>
        <source>A build planner that computes damage exactly as the game does.</source>
        <translation>Un planificador de equipo que calcula el daño exactamente como el juego.</translation>
    </message>
    <message>
        <source>Free software under the GNU GPL, version 3.</source>
        <translation>Software libre bajo la GNU GPL, versión 3.</translation>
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
        <source>uses</source>
        <translation>usa</translation>
    </message>
    <message>
        <source>on</source>
        <translation>contra</translation>
    </message>
</context>
<context>
    <name>yunque::Notices</name>
    <message>
        <source>And %1 more.</source>
        <translation>Y %1 más.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Left blank on %1&lt;/b&gt;, though they count: %2.</source>
        <translation>&lt;b&gt;En blanco en %1&lt;/b&gt;, aunque influyen: %2.</translation>
    </message>
    <message>
        <source>Set those bonuses to 0</source>
        <translation>Poner esos bonus a 0</translation>
    </message>
</context>
<context>
    <name>yunque::PlanModel</name>
    <message>
        <source>change “%1”</source>
        <translation>cambiar «%1»</translation>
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
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>remove “%1”</source>
        <translation>quitar «%1»</translation>
    </message>
</context>
<context>
    <name>yunque::PlotView</name>
    <message>
        <source>Hits that land</source>
        <translation>Golpes que aciertan</translation>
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
    <name>yunque::SetBox</name>
    <message>
        <source>Gear set</source>
        <translation>Set de equipo</translation>
    </message>
    <message>
        <source>No set yet</source>
        <translation>Aún sin set</translation>
    </message>
    <message>
        <source>wear “%1”</source>
        <translation>ponerse «%1»</translation>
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
        <source>It is chosen first when this character attacks.</source>
        <translation>Es el que se elige primero cuando ataca este personaje.</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>sin indicar</translation>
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
</context>
<context>
    <name>yunque::SlotsModel</name>
    <message>
        <source>Slot</source>
        <translation>Ranura</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacío</translation>
    </message>
    <message>
        <source>Change or take off</source>
        <translation>Cambiar o quitar</translation>
    </message>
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
    <message>
        <source>As in the game, each product and division drops its decimals.</source>
        <translation>Como en el juego, cada producto y cada división pierde los decimales.</translation>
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
        <source>Totalled, but not part of the damage.</source>
        <translation>Se suma, pero no entra en el daño.</translation>
    </message>
</context>
</TS>
