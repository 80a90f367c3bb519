<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>typein</groupId>
    <artifactId>typein-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>runner</artifactId>
  <description>A machine joined to the host's files: opening, saving, script steps and case files.</description>

  <dependencies>
    <dependency>
      <groupId>typein</groupId>
      <artifactId>machine</artifactId>
    </dependency>
    <dependency>
      <groupId>typein</groupId>
      <artifactId>emulator-z80</artifactId>
    </dependency>
    <dependency>
      <groupId>typein</groupId>
      <artifactId>emulator-hpcalc</artifactId>
    </dependency>
    <dependency>
      <groupId>typein</groupId>
      <artifactId>roms-free</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.java-diff-utils</groupId>
      <artifactId>java-diff-utils</artifactId>
    </dependency>
    <dependency>
      <groupId>org.boofcv</groupId>
      <artifactId>boofcv-ip</artifactId>
    </dependency>
    <dependency>
      <groupId>typein</groupId>
      <artifactId>assembler</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>../tapes</directory>
        <targetPath>typein/tapes</targetPath>
      </resource>
    </resources>
  </build>
</project>
