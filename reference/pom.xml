<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.krait</groupId>
    <artifactId>krait-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>krait-reference</artifactId>
  <name>Krait reference solvers</name>

  <profiles>
    <!--
      The problems' Java programs are compiled here only so that Error Prone and NullAway see them. Each problem has a
      compilation of its own, because all are in the unnamed package. The testCompile goal keeps them out of the jar.
    -->
    <profile>
      <id>check-problems</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <properties>
        <problems>${project.basedir}/../problems</problems>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>snakegame</id>
                <goals>
                  <goal>testCompile</goal>
                </goals>
                <configuration>
                  <compileSourceRoots>
                    <root>${problems}/snakegame/generators</root>
                    <root>${problems}/snakegame/input_validators</root>
                    <root>${problems}/snakegame/output_visualizer</root>
                  </compileSourceRoots>
                  <outputDirectory>${project.build.directory}/problem-classes/snakegame</outputDirectory>
                  <useModulePath>false</useModulePath>
                </configuration>
              </execution>
              <execution>
                <id>snakegame-driver</id>
                <goals>
                  <goal>testCompile</goal>
                </goals>
                <configuration>
                  <compileSourceRoots>
                    <root>${problems}/snakegame/drivers/java</root>
                    <root>${project.basedir}/../judge/src/main/resources/dev/krait/judge/core/driver/java</root>
                  </compileSourceRoots>
                  <outputDirectory>${project.build.directory}/problem-classes/snakegame-driver</outputDirectory>
                  <useModulePath>false</useModulePath>
                  <!-- The driver builds whichever collection a contestant's constructor asks for, LinkedList included. -->
                  <compilerArgs combine.self="override">
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>${errorprone.arguments} -Xep:JdkObsolete:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>snakeandpriest</id>
                <goals>
                  <goal>testCompile</goal>
                </goals>
                <configuration>
                  <compileSourceRoots>
                    <root>${problems}/snakeandpriest/generators</root>
                    <root>${problems}/snakeandpriest/input_validators</root>
                    <root>${problems}/snakeandpriest/output_visualizer</root>
                  </compileSourceRoots>
                  <outputDirectory>${project.build.directory}/problem-classes/snakeandpriest</outputDirectory>
                  <useModulePath>false</useModulePath>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <!-- Checks the whole project. Here it runs while the judge compiles; in the parent, all would wait for it. -->
          <plugin>
            <artifactId>maven-checkstyle-plugin</artifactId>
            <executions>
              <execution>
                <phase>verify</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
