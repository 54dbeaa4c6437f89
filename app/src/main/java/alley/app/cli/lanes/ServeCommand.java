package alley.app.cli.lanes;

import alley.app.cli.call.Call;
import alley.app.cli.call.Console;
import alley.app.cli.call.DataOption;
import alley.app.web.Server;
import alley.app.web.site.Network;
import alley.app.web.site.Qr;
import alley.app.web.site.ServerSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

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

    @Mixin
    DataOption data;

    public ServeCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws InterruptedException {
        if (port < 0 || port > HIGHEST_PORT) {
            throw new Call.WrongCall("common.bad-value", port, "--port N");
        }
        Server server = Server.start(new ServerSettings(
                data.folder(),
                port,
                lan,
                hostNames,
                System.getenv("ALLEY_HOST_KEY"),
                console.language(),
                Network::addresses));
        Runtime.getRuntime().addShutdownHook(new Thread(server::close));
        console.print("serve.running", server.localAddress());
        // The link holds the host key, so it is shown only to a person. Output that goes to a log names a file with it.
        Path linkFile = server.writeSignInFile();
        console.print(
                console.terminal() ? "serve.host-link" : "serve.host-file",
                console.terminal() ? server.hostLink() : linkFile);
        if (lan) {
            server.phoneAddresses().forEach(address -> console.print("serve.phones", address));
            if (console.terminal() && !server.phoneAddresses().isEmpty()) {
                console.out().print(Qr.text(server.phoneAddresses().get(0)));
            }
        }
        console.print(lan ? "serve.lan-help" : "serve.loopback");
        console.print("serve.stored", data.folder().path());
        console.out().flush();
        if (open || (console.terminal() && !noOpen)) {
            Browser.open(server.oneTimeHostLink());
        }
        Thread.currentThread().join();
        return Console.OK;
    }
}
