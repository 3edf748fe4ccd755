<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-yunque">
    <comment>Yunque plan</comment>
    <comment xml:lang="es">Plan de Yunque</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.yunque"/>
  </mime-type>
</mime-info>
