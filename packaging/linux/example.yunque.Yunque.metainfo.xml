<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>example.yunque.Yunque</id>
  <name>Yunque</name>
  <summary>Plan your gear for Metin2, PSO2 and MU Online</summary>
  <summary xml:lang="es">Planifica tu equipo para Metin2, PSO2 y MU Online</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Enter your gear and a rival, and Yunque shows the damage as the game computes it, which
      bonuses are wasted, and the best set in your bag.
    </p>
    <p xml:lang="es">
      Anota tu equipo y un rival, y Yunque te muestra el daño tal como lo calcula el juego, qué
      bonus se desperdician y el mejor set de tu bolsa.
    </p>
    <p>
      Guild officers compare their members and pair them against another guild's. It needs no
      connection and no account.
    </p>
    <p xml:lang="es">
      Los oficiales de un gremio comparan a sus miembros y los emparejan contra los de otro. No
      necesita conexión ni cuenta.
    </p>
  </description>
  <launchable type="desktop-id">yunque.desktop</launchable>
  <provides>
    <binary>yunque</binary>
    <binary>yunque-cli</binary>
    <mediatype>application/x-yunque</mediatype>
  </provides>
  <languages>
    <lang>en</lang>
    <lang>es</lang>
  </languages>
  <content_rating type="oars-1.1"/>
</component>
