<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>typein</groupId>
    <artifactId>typein-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>roms-free</artifactId>
  <description>Assembles the free firmware into ROM images and symbol files.</description>

  <dependencies>
    <dependency>
      <groupId>typein</groupId>
      <artifactId>assembler</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <phase>process-classes</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>typein.roms.build.BuildRoms</mainClass>
              <classpathScope>compile</classpathScope>
              <arguments>
                <argument>${project.basedir}/../firmware</argument>
                <argument>${project.build.outputDirectory}/typein/roms</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <excludes>
            <exclude>typein/roms/build/**</exclude>
            <exclude>**/*.lst</exclude>
          </excludes>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
