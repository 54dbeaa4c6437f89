package alley.bowling;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryPageTest {
    @Test
    void theExampleCompilesAndGivesWhatItsCommentSays(@TempDir Path folder) throws Exception {
        Matcher example = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("../docs/library.md")));
        assertThat(example.find()).isTrue();
        String code = example.group(1);
        Path source = Files.writeString(
                folder.resolve("Example.java"), """
                import alley.bowling.*;
                import alley.bowling.notation.*;
                public class Example { public static String run() { %s } }
                """.formatted(code.replace("System.out.println", "return ")));

        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()))
                .isZero();

        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            assertThat(code.strip())
                    .endsWith(
                            "// " + loader.loadClass("Example").getMethod("run").invoke(null));
        }
    }
}
