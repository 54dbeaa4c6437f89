package alley.app.web.desk;

import alley.app.lanes.HouseSettings;
import alley.app.lanes.HouseSettings.HouseSwitch;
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
        HouseSettings house = site.house();
        onChoice(routes, "/desk/open-play", ctx -> house.turn(HouseSwitch.OPEN_PLAY, wantsOpen(ctx)));
        onChoice(routes, "/desk/lanes", ctx -> house.setLanes(RequestFields.number(ctx, "lanes")));
        onChoice(routes, "/desk/steps/phones", ctx -> house.turn(HouseSwitch.PHONES_STEP_DONE, true));
        onChoice(routes, "/desk/steps/tv", ctx -> house.turn(HouseSwitch.TV_STEP_DONE, true));
    }

    /** Adds a route that saves a setting and reloads the current page, because several pages offer each setting. */
    private static void onChoice(RoutesConfig routes, String path, Consumer<Context> choose) {
        routes.post(path, ctx -> {
            choose.accept(ctx);
            ctx.header("HX-Refresh", "true");
        });
    }

    private static boolean wantsOpen(Context ctx) {
        return !RequestFields.text(ctx, "open").equals("no");
    }

    private void phones(Context ctx) {
        if (RequestFields.text(ctx, "address").isEmpty()) {
            site.sockets().setOpen(wantsOpen(ctx));
        } else {
            site.house().setAddress(RequestFields.text(ctx, "address"));
        }
    }

    private void setUp(Context ctx) {
        ListeningSockets sockets = site.sockets();
        List<String> addresses = sockets.addresses();
        Optional<String> address = addresses.stream().findFirst();
        List<String> others = addresses.stream().skip(1).toList();
        Optional<String> tvAddress = address.map(FirstRunSteps::tvAddress);
        String hostPath = site.access().hostPath();
        int lanes = site.house().lanes();
        HouseSetUpPage setUp =
                new HouseSetUpPage(sockets.isOpen(), sockets.canClose(), address, others, tvAddress, hostPath, lanes);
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
        boolean openPlay = site.house().isOn(HouseSwitch.OPEN_PLAY);
        site.show(ctx, "desk/laneCards.jte", new PrintedCards(cards, openPlay));
    }
}
