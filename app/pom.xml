<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>alley</groupId><artifactId>alley-parent</artifactId><version>1.1.0-SNAPSHOT</version></parent>
  <artifactId>app</artifactId>
  <description>The alley command.</description>

  <dependencies>
    <dependency><groupId>alley</groupId><artifactId>bowling</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>alley</groupId><artifactId>competition</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>alley</groupId><artifactId>scoresheet</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>alley</groupId><artifactId>pocket</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>alley</groupId><artifactId>wings</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>alley</groupId><artifactId>wings-web</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>info.picocli</groupId><artifactId>picocli</artifactId><version>4.7.7</version></dependency>
    <dependency><groupId>org.jline</groupId><artifactId>jline-reader</artifactId><version>4.6.0</version></dependency>
    <dependency><groupId>org.jline</groupId><artifactId>jline-terminal-jni</artifactId><version>4.6.0</version></dependency>
    <dependency><groupId>tools.jackson.core</groupId><artifactId>jackson-databind</artifactId><version>3.3.0</version></dependency>
    <dependency><groupId>com.github.ben-manes.caffeine</groupId><artifactId>caffeine</artifactId><version>3.3.1</version></dependency>
    <dependency><groupId>de.siegmar</groupId><artifactId>fastcsv</artifactId><version>4.1.0</version></dependency>
    <dependency><groupId>org.dhatim</groupId><artifactId>fastexcel</artifactId><version>0.20.2</version></dependency>
    <dependency><groupId>com.github.albfernandez</groupId><artifactId>juniversalchardet</artifactId><version>2.5.2</version></dependency>
    <dependency><groupId>org.jsoup</groupId><artifactId>jsoup</artifactId><version>1.24.1</version></dependency>
    <dependency><groupId>org.tomlj</groupId><artifactId>tomlj</artifactId><version>2.2.0</version></dependency>
    <dependency>
      <groupId>net.sf.biweekly</groupId><artifactId>biweekly</artifactId><version>0.6.8</version>
      <!-- Only its JSON form needs this. -->
      <exclusions><exclusion><groupId>com.fasterxml.jackson.core</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency><groupId>org.xerial</groupId><artifactId>sqlite-jdbc</artifactId><version>3.54.1.0</version></dependency>
    <dependency><groupId>org.flywaydb</groupId><artifactId>flyway-core</artifactId><version>13.13.0</version></dependency>
    <dependency><groupId>io.javalin</groupId><artifactId>javalin</artifactId><version>7.3.0</version></dependency>
    <dependency><groupId>gg.jte</groupId><artifactId>jte-runtime</artifactId><version>${jte.version}</version></dependency>
    <dependency><groupId>io.nayuki</groupId><artifactId>qrcodegen</artifactId><version>1.8.0</version></dependency>
    <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-simple</artifactId><version>2.0.20</version></dependency>
    <dependency>
      <groupId>org.webjars.npm</groupId><artifactId>htmx.org</artifactId><version>2.0.8</version>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>

    <dependency><groupId>org.webjars.npm</groupId><artifactId>uplot</artifactId><version>1.6.30</version></dependency>

    <!-- Only for the axe.min.js in it. -->
    <dependency>
      <groupId>com.deque.html.axe-core</groupId><artifactId>playwright</artifactId><version>4.11.0</version><scope>test</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency><groupId>org.teavm</groupId><artifactId>teavm-classlib</artifactId><version>${teavm.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.teavm</groupId><artifactId>teavm-tooling</artifactId><version>${teavm.version}</version><scope>test</scope></dependency>
    <dependency><groupId>net.jqwik</groupId><artifactId>jqwik</artifactId></dependency>
    <dependency><groupId>com.tngtech.archunit</groupId><artifactId>archunit</artifactId><version>1.5.1</version><scope>test</scope></dependency>
    <dependency><groupId>com.microsoft.playwright</groupId><artifactId>playwright</artifactId><version>1.64.0</version><scope>test</scope></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin><groupId>gg.jte</groupId><artifactId>jte-maven-plugin</artifactId></plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <environmentVariables>
            <!-- No test may touch the data of whoever runs it. -->
            <ALLEY_DATA>${project.build.directory}/data</ALLEY_DATA>
            <PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD>1</PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD>
          </environmentVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals><goal>shade</goal></goals>
            <configuration>
              <outputFile>${project.build.directory}/alley.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/*.SF</exclude>
                    <exclude>META-INF/*.RSA</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>alley.app.cli.Main</mainClass>
                  <manifestEntries>
                    <Multi-Release>true</Multi-Release>
                    <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                    <Implementation-Version>${project.version}</Implementation-Version>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- What ./package needs for the licence notices: the bundled libraries, and a list of them. -->
    <profile>
      <id>notices</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <version>3.11.0</version>
            <executions>
              <execution>
                <phase>package</phase>
                <goals><goal>copy-dependencies</goal></goals>
                <configuration><includeScope>runtime</includeScope><excludeGroupIds>alley</excludeGroupIds></configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>license-maven-plugin</artifactId>
            <version>2.7.0</version>
            <executions>
              <execution>
                <phase>package</phase>
                <goals><goal>add-third-party</goal></goals>
                <configuration>
                  <outputDirectory>${project.build.directory}</outputDirectory>
                  <includedScopes>compile,runtime</includedScopes>
                  <excludedGroups>alley</excludedGroups>
                  <failOnMissing>true</failOnMissing>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
