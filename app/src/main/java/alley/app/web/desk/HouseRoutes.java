package alley.app.web.desk;

import alley.app.lanes.House;
import alley.app.lanes.Keys;
import alley.app.store.Backups;
import alley.app.web.board.BoardRoutes;
import alley.app.web.http.Fields;
import alley.app.web.http.Pages;
import alley.app.web.site.Listeners;
import alley.app.web.site.Site;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** What the host sets up once: phones, TVs, the lanes' cards, open play and backups. */
public record HouseRoutes(Site site) {
    /**
     * The set-up page.
     *
     * @param others this computer's addresses, but for the one in use
     */
    public record SetUp(
            boolean phonesIn,
            boolean canClose,
            Optional<String> address,
            List<String> others,
            Optional<String> tvAddress,
            String hostPath,
            int lanes) {}

    public record PrintedCards(List<PrintedCard> cards, boolean openPlay) {}

    public record PrintedCard(String lane, String link) {}

    public void add(RoutesConfig routes) {
        routes.get("/desk/phones", this::setUp);
        routes.get("/desk/lane-cards", this::laneCards);
        routes.get("/desk/backup", this::backup);
        onChoice(routes, "/desk/phones", this::phones);
        onChoice(
                routes,
                "/desk/open-play",
                ctx -> site.house()
                        .turn(House.Switch.OPEN_PLAY, !Fields.text(ctx, "open").equals("no")));
        onChoice(routes, "/desk/lanes", ctx -> site.house().setLanes(Fields.number(ctx, "lanes")));
        onChoice(routes, "/desk/steps/phones", ctx -> site.house().turn(House.Switch.PHONES_STEP_DONE, true));
        onChoice(routes, "/desk/steps/tv", ctx -> site.house().turn(House.Switch.TV_STEP_DONE, true));
    }

    /** A choice is offered on several pages, and each is drawn again with it. */
    private static void onChoice(RoutesConfig routes, String path, Consumer<Context> choose) {
        routes.post(path, ctx -> {
            choose.accept(ctx);
            ctx.header("HX-Refresh", "true");
        });
    }

    private void phones(Context ctx) {
        if (Fields.text(ctx, "address").isEmpty()) {
            site.listeners().setOpen(!Fields.text(ctx, "open").equals("no"));
        } else {
            site.house().setAddress(Fields.text(ctx, "address"));
        }
    }

    private void setUp(Context ctx) {
        Listeners listeners = site.listeners();
        List<String> addresses = listeners.addresses();
        Optional<String> address = addresses.stream().findFirst();
        SetUp setUp = new SetUp(
                listeners.isOpen(),
                listeners.canClose(),
                address,
                addresses.stream().skip(1).toList(),
                address.map(FirstRun::tvAddress),
                site.access().hostPath(),
                site.house().lanes());
        site.pages().show(ctx, "desk/setUp.jte", setUp);
    }

    private void laneCards(Context ctx) {
        List<PrintedCard> cards = new ArrayList<>();
        int lanes = site.house().lanes();
        site.outsideAddress(ctx).ifPresent(address -> {
            for (int lane = 1; lane <= lanes; lane++) {
                cards.add(new PrintedCard(String.valueOf(lane), address + BoardRoutes.startPath(String.valueOf(lane))));
            }
        });
        site.pages()
                .show(
                        ctx,
                        "desk/laneCards.jte",
                        new PrintedCards(cards, site.house().isOn(House.Switch.OPEN_PLAY)));
    }

    private void backup(Context ctx) throws IOException {
        Path copy = site.alley().store().folder().transfers().resolve("download-" + Keys.secret() + ".db");
        Backups.backUp(site.alley().store().folder(), copy);
        Pages.download(ctx, "alley-" + LocalDate.now(ZoneId.systemDefault()) + ".db", "application/vnd.sqlite3")
                .result(Files.newInputStream(copy, StandardOpenOption.DELETE_ON_CLOSE));
    }
}
