<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>typein</groupId>
    <artifactId>typein-parent</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>web</artifactId>
  <description>Typein in a web page, and the forms in which a program is handed on.</description>

  <dependencies>
    <dependency>
      <groupId>typein</groupId>
      <artifactId>runner</artifactId>
    </dependency>
  </dependencies>
</project>
