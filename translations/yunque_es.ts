<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>ArgumentReader</name>
    <message>
        <source>Give a command: hit, stats or sweep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown command “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” takes one plan file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” needs --%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” does not take --%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 is given more than once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--lang takes one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--with takes KEY=VALUE, not “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--roll takes min, mid or max, not “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--vary takes SIDE.STAT=FROM:TO:STEP, not “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One attack: its damage, its steps and the hits to kill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A character&apos;s totals, and what is capped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The damage as one stat of the attacker or the target varies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .yunque file, or - for standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The situation, such as behind=true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixes every roll, and leaves the chances alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints one JSON object in the place of tables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 bad input, 2 bad usage.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>See yunque-cli --help.</source>
        <translation type="unfinished"></translation>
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
        <translation>No se gana nada pasado {limit}: sobran {excess}.</translation>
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
        <source>{stat} is pinned, so gear does not change it.</source>
        <translation>{stat} tiene un valor fijado, así que el equipo no lo cambia.</translation>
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
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>At %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wasted (cap %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>see note</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HitText</name>
    <message>
        <source>not this time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it comes up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlanFile</name>
    <message>
        <source>Cannot open %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot save %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is larger than %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 is not UTF-8 text. If you edited the plan, save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message>
        <source>Left blank on the target: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least landed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 uses %2 on %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean damage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it lands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole cast, %1 hits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hits to kill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance to kill within %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage per second (estimate)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yunque::Answer</name>
    <message>
        <source>Warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
