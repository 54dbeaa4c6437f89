package alley.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import alley.bowling.Rules;
import com.microsoft.playwright.ConsoleMessage;
import com.microsoft.playwright.Page;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

class LibraryInBrowserTest extends BrowserCase {
    /** Makes TeaVM compile the methods that nothing calls, too. TeaVM finds it as a service. */
    public static final class EveryMethod extends AbstractDependencyListener implements TeaVMPlugin {
        @Override
        public void install(TeaVMHost host) {
            if (host.getProperties().getProperty("every-method") != null) {
                host.add(this);
            }
        }

        @Override
        public void started(DependencyAgent agent) {
            for (JavaClass each : new ClassFileImporter().importPackages("alley.bowling")) {
                agent.getClassSource()
                        .get(each.getName())
                        .getMethods()
                        .forEach(method ->
                                agent.linkMethod(method.getReference()).use());
            }
        }
    }

    private static TeaVMTool compiled(Path folder, boolean everyMethod) throws TeaVMToolException {
        TeaVMTool compiler = new TeaVMTool();
        compiler.setMainClass(LibraryTour.class.getName());
        compiler.setTargetDirectory(folder.toFile());
        if (everyMethod) {
            compiler.getProperties().put("every-method", "yes");
            compiler.setFastDependencyAnalysis(true);
        }
        compiler.generate();
        assertThat(compiler.getProblemProvider().getSevereProblems())
                .map(problem -> problem.getLocation().getMethod() + ": " + problem.getText()
                        + Arrays.toString(problem.getParams()))
                .isEmpty();
        return compiler;
    }

    @Test
    void everyMethodOfTheLibraryCompiles(@TempDir Path folder) throws TeaVMToolException {
        assertThat(compiled(folder, true).getDependencyInfo().getReachableMethods())
                .anyMatch(method -> method.getName().equals("joinRotation"));
    }

    @Test
    void chromiumGivesWhatTheJvmGives(@TempDir Path folder) throws TeaVMToolException {
        compiled(folder, false);
        Page page = chromium.tv("about:blank");
        page.addScriptTag(new Page.AddScriptTagOptions().setPath(folder.resolve("classes.js")));

        ConsoleMessage said = page.waitForConsoleMessage(() -> page.evaluate("main([])"));

        List<String> onTheJvm = new LibraryTour().tour().lines().toList();
        assertThat(onTheJvm).hasSizeGreaterThan(80 * Rules.all().size()).anyMatch(line -> line.contains("five-pin"));
        assertThat(said.text().strip().split("¶", 0)).containsExactlyElementsOf(onTheJvm);
    }
}
