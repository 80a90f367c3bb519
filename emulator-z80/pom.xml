<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>typein</groupId>
    <artifactId>typein-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>emulator-z80</artifactId>
  <description>The Z80, the Amstrad CPC, its media and its listings.</description>

  <dependencies>
    <dependency>
      <groupId>typein</groupId>
      <artifactId>machine</artifactId>
    </dependency>
    <dependency>
      <groupId>typein</groupId>
      <artifactId>assembler</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>typein</groupId>
      <artifactId>roms-free</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>ch.obermuhlner</groupId>
      <artifactId>big-math</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
