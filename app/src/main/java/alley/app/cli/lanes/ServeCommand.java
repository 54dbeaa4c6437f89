package alley.app.cli.lanes;

import alley.app.cli.call.CommandRunner;
import alley.app.cli.call.Console;
import alley.app.cli.call.DataOption;
import alley.app.demo.Demo;
import alley.app.store.DataFolder;
import alley.app.web.Server;
import alley.app.web.site.NetworkAddresses;
import alley.app.web.site.QrCodes;
import alley.app.web.site.ServerSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs {@code alley serve}, which starts the web server. */
@Command(name = "serve")
public final class ServeCommand implements Callable<Integer> {
    private static final int HIGHEST_PORT = 65_535;

    private final Console console;

    @Option(names = "--port", paramLabel = "N", description = "serve.help.port")
    int port = 8300;

    @Option(names = "--lan", description = "serve.help.lan")
    boolean lan;

    @Option(names = "--host-name", paramLabel = "NAME", description = "serve.help.host-name")
    List<String> hostNames = new ArrayList<>();

    @Option(names = "--no-open", description = "serve.help.no-open")
    boolean noOpen;

    @Option(names = "--open", description = "serve.help.open")
    boolean open;

    @Option(names = "--demo", description = "serve.help.demo")
    boolean demo;

    @Mixin
    DataOption data;

    public ServeCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws InterruptedException {
        if (port < 0 || port > HIGHEST_PORT) {
            throw new CommandRunner.UsageException("common.bad-value", port, "--port N");
        }
        if (demo && data.isGiven()) {
            throw new CommandRunner.UsageException("serve.demo-takes-no-data");
        }
        Server server = demo ? startDemo() : start();
        announce(server);
        if (open || (console.terminal() && !noOpen)) {
            BrowserLauncher.open(server.oneTimeHostLink());
        }
        Thread.currentThread().join();
        return Console.OK;
    }

    private Server start() {
        Server server = startOn(data.folder());
        Runtime.getRuntime().addShutdownHook(new Thread(server::close));
        return server;
    }

    private Server startDemo() {
        Demo samples = new Demo(console.language());
        Server server;
        try {
            server = startOn(samples.folder());
        } catch (RuntimeException failure) {
            samples.close();
            throw failure;
        }
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            server.close();
            samples.close();
        }));
        samples.bowl(server.alley());
        return server;
    }

    private Server startOn(DataFolder folder) {
        String hostKey = System.getenv("ALLEY_HOST_KEY");
        return Server.start(new ServerSettings(
                folder, port, lan, hostNames, hostKey, console.language(), demo, NetworkAddresses::addresses));
    }

    private void announce(Server server) {
        console.print("serve.running", server.localAddress());
        // The link contains the host key, so only a terminal shows it. A log gets the name of a file with the link.
        Path linkFile = server.writeSignInFile();
        console.print(
                console.terminal() ? "serve.host-link" : "serve.host-file",
                console.terminal() ? server.hostLink() : linkFile);
        List<String> addresses = server.phoneAddresses();
        addresses.forEach(address -> console.print("serve.phones", address));
        if (console.terminal() && !addresses.isEmpty()) {
            console.out().print(QrCodes.text(addresses.get(0)));
        }
        console.print(lan || !addresses.isEmpty() ? "serve.lan-help" : "serve.loopback");
        Path folder = server.alley().store().folder().path();
        console.print(demo ? "serve.demo" : "serve.stored", folder);
        console.out().flush();
    }
}
