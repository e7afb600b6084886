<!-- Tests run commands in their own JVM, where Krait leaves logging to its host program. -->
<configuration>
  <root level="OFF"/>
</configuration>
