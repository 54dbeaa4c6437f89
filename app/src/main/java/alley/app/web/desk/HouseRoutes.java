package alley.app.web.desk;

import alley.app.lanes.HouseSettings;
import alley.app.web.board.BoardRoutes;
import alley.app.web.http.RequestFields;
import alley.app.web.site.ListeningSockets;
import alley.app.web.site.Site;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Serves the settings that the host makes once: phone access, TVs, printed lane cards and open play. */
public record HouseRoutes(Site site) {
    /** The set-up page. {@code others} lists this computer's addresses except the address in use. */
    public record HouseSetUpPage(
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

        onChoice(routes, "/desk/phones", this::phones);
        onChoice(
                routes,
                "/desk/open-play",
                ctx -> site.house()
                        .turn(
                                HouseSettings.HouseSwitch.OPEN_PLAY,
                                !RequestFields.text(ctx, "open").equals("no")));
        onChoice(routes, "/desk/lanes", ctx -> site.house().setLanes(RequestFields.number(ctx, "lanes")));
        onChoice(
                routes,
                "/desk/steps/phones",
                ctx -> site.house().turn(HouseSettings.HouseSwitch.PHONES_STEP_DONE, true));
        onChoice(routes, "/desk/steps/tv", ctx -> site.house().turn(HouseSettings.HouseSwitch.TV_STEP_DONE, true));
    }

    /** Adds a route that saves a setting and reloads the current page, because several pages offer each setting. */
    private static void onChoice(RoutesConfig routes, String path, Consumer<Context> choose) {
        routes.post(path, ctx -> {
            choose.accept(ctx);
            ctx.header("HX-Refresh", "true");
        });
    }

    private void phones(Context ctx) {
        if (RequestFields.text(ctx, "address").isEmpty()) {
            site.listeners().setOpen(!RequestFields.text(ctx, "open").equals("no"));
        } else {
            site.house().setAddress(RequestFields.text(ctx, "address"));
        }
    }

    private void setUp(Context ctx) {
        ListeningSockets listeners = site.listeners();
        List<String> addresses = listeners.addresses();
        Optional<String> address = addresses.stream().findFirst();
        HouseSetUpPage setUp = new HouseSetUpPage(
                listeners.isOpen(),
                listeners.canClose(),
                address,
                addresses.stream().skip(1).toList(),
                address.map(FirstRunSteps::tvAddress),
                site.access().hostPath(),
                site.house().lanes());
        site.show(ctx, "desk/setUp.jte", setUp);
    }

    private void laneCards(Context ctx) {
        List<PrintedCard> cards = new ArrayList<>();
        int lanes = site.house().lanes();
        site.outsideAddress(ctx).ifPresent(address -> {
            for (int lane = 1; lane <= lanes; lane++) {
                cards.add(new PrintedCard(String.valueOf(lane), address + BoardRoutes.startPath(String.valueOf(lane))));
            }
        });
        boolean openPlay = site.house().isOn(HouseSettings.HouseSwitch.OPEN_PLAY);
        site.show(ctx, "desk/laneCards.jte", new PrintedCards(cards, openPlay));
    }
}
