package alley.app.web.records;

import alley.app.games.StoredGame;
import alley.app.lanes.Scoreboard;
import alley.app.records.Filter;
import alley.app.records.People;
import alley.app.records.Records;
import alley.app.records.Statistics;
import alley.app.sheets.write.SheetWriter;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.app.web.http.Fields;
import alley.app.web.http.Page;
import alley.app.web.http.Pages;
import alley.app.web.site.Site;
import alley.bowling.Ball;
import alley.bowling.Frame;
import alley.bowling.Game;
import alley.scoresheet.FrameView;
import alley.scoresheet.Words;
import alley.scoresheet.details.Detail;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Serves the pages about bowlers and their stored games. Anyone may read the public games. */
public final class RecordRoutes {
    private static final int PAGE_SIZE = 50;
    private static final int MOST_SUGGESTED_NAMES = 200;
    private static final int MOST_NAMES_TO_MERGE = 1_000;

    private final Site site;

    private final People people;

    public record Listed(Filter filter, String behind, Records.Listing listing, int page) {
        public String toPage(int number) {
            return address(filter, "/games") + "behind=" + Page.encode(behind) + "&page=" + number;
        }

        public boolean hasOlder() {
            return listing.all() > page * PAGE_SIZE;
        }
    }

    /** One page of the list of bowlers. {@code names} are suggested in the form that adds a game. */
    public record Directory(List<People.Person> people, String find, int page, boolean hasMore, List<String> names) {
        public boolean isWhole() {
            return find.isEmpty() && page == 1 && !hasMore;
        }

        public String toPage(int number) {
            return "/bowlers?find=" + Page.encode(find) + "&page=" + number;
        }
    }

    /** A stored game, with its match if the game was scored live. */
    public record Shown(StoredGame game, Optional<Scoreboard> sheet) {
        public List<FrameView> frames(Words words) {
            return game.game().stream()
                    .flatMap(balls -> FrameView.of(balls, words).stream())
                    .filter(FrameView::isBegun)
                    .toList();
        }

        /** Returns a note per frame on who bowled it and which pins were left standing, where these are known. */
        public List<Message> notes() {
            List<Message> notes = new ArrayList<>();
            for (Frame frame : game.game().map(Game::frames).orElse(List.of())) {
                Set<Message> facts = new LinkedHashSet<>();
                for (Ball ball : frame.balls()) {
                    ball.bowler()
                            .filter(bowler -> !bowler.name().isEmpty())
                            .ifPresent(bowler -> facts.add(Message.plain(bowler.name())));
                    ball.leave()
                            .filter(leave -> leave.count() > 0 && !frame.hasLetterMarks())
                            .ifPresent(leave -> facts.add(Message.of("games.left-standing", leave.toString())));
                }
                if (!facts.isEmpty()) {
                    notes.add(Message.of("refusal.in-frame", frame.number(), Message.list(List.copyOf(facts))));
                }
            }
            return notes;
        }
    }

    public RecordRoutes(Site site) {
        this.site = site;

        this.people = site.alley().people();
    }

    /** Returns the address of a bowler's page or subpage, ready for one more parameter. Bowler 0 means everyone. */
    public static String address(Filter filter, String below) {
        StringBuilder address = new StringBuilder(
                "/bowlers/" + (filter.bowler() == null ? 0 : filter.bowler().id()) + below + "?from="
                        + Objects.toString(filter.from(), "") + "&to=" + Objects.toString(filter.to(), "") + "&rules="
                        + Objects.toString(filter.rules(), "") + "&");
        for (Detail detail : Detail.ALL) {
            if (!filter.details().get(detail).isEmpty()) {
                address.append(detail.key())
                        .append('=')
                        .append(Page.encode(filter.details().get(detail)))
                        .append('&');
            }
        }
        return address.toString();
    }

    public void add(RoutesConfig routes) {
        routes.get("/bowlers", site.ofRecords(this::bowlers));
        routes.get("/bowlers/{id}", site.ofRecords(this::profile));
        routes.get("/bowlers/{id}/games", site.ofRecords(this::games));
        routes.get("/bowlers/{id}/export", site.ofRecords(this::export));
        routes.get("/games/{id}", ctx -> {
            StoredGame game = site.records(ctx).game(Fields.number(ctx, "id"));
            Optional<Scoreboard> match = game.match().isEmpty()
                    ? Optional.empty()
                    : Optional.of(site.boards().of(game.match()));
            site.pages().show(ctx, "records/game.jte", new Shown(game, match));
        });
    }

    private Filter filter(Context ctx) {
        int id = Fields.number(ctx, "id");
        return new Filter(
                id == 0 ? null : people.withId(id),
                Fields.date(ctx, "from"),
                Fields.date(ctx, "to"),
                Fields.details(ctx),
                Fields.text(ctx, "rules").isEmpty() ? null : RecordEdits.rules(ctx));
    }

    private void profile(Context ctx) {
        Filter filter = filter(ctx);
        Filter whole = Filter.ALL.of(filter.bowler());
        Records records = site.records(ctx);
        Statistics statistics = records.statistics(filter);
        String with = Fields.text(ctx, "with");
        Optional<Statistics> rival = Optional.empty();
        Optional<Message> rivalFault = Optional.empty();
        try {
            if (!with.isBlank()) {
                Filter rivalGames = filter.of(people.named(with)).under(statistics.rules());
                rival = Optional.of(records.statistics(rivalGames));
            }
        } catch (Problem unknown) {
            rivalFault = Optional.of(unknown.message());
        }
        ProfileView.Choices choices = new ProfileView.Choices(
                records.ruleSets(whole),
                records.details(whole),
                site.access().isHost(ctx)
                        ? people.names(MOST_NAMES_TO_MERGE)
                        : List.copyOf(
                                site.lanes().pickableNames(MOST_SUGGESTED_NAMES).keySet()),
                statistics.bowler().map(people::formerNames).orElse(List.of()),
                statistics.bowler().map(people::mergedInto).orElse(List.of()),
                with,
                rivalFault);
        Optional<ProfileView.Compared> compared = Detail.withKey(Fields.text(ctx, "by"))
                .map(by -> new ProfileView.Compared(by, records.compare(filter.under(statistics.rules()), by)));
        ProfileView view = ProfileView.of(
                filter,
                statistics,
                rival,
                compared,
                choices,
                site.pages().of(ctx).language());
        site.pages().show(ctx, "records/profile.jte", view);
    }

    private void bowlers(Context ctx) {
        int page = Fields.page(ctx, PAGE_SIZE);
        String find = Names.tidy(Fields.text(ctx, "find"));
        List<People.Person> found = people.some(site.audience(ctx), find, (page - 1) * PAGE_SIZE, PAGE_SIZE + 1);
        List<People.Person> shown = found.stream().limit(PAGE_SIZE).toList();
        List<String> names = site.access().isHost(ctx) ? site.lanes().rememberedNames(MOST_SUGGESTED_NAMES) : List.of();
        site.pages()
                .show(ctx, "records/bowlers.jte", new Directory(shown, find, page, found.size() > PAGE_SIZE, names));
    }

    private void games(Context ctx) {
        int page = Fields.page(ctx, PAGE_SIZE);
        String behind = Fields.text(ctx, "behind");
        Filter filter = filter(ctx);
        Records.Listing listing = site.records(ctx).list(filter, behind, (page - 1) * PAGE_SIZE, PAGE_SIZE);
        site.pages().show(ctx, "records/games.jte", new Listed(filter, behind, listing, page));
    }

    private void export(Context ctx) throws IOException {
        Filter filter = filter(ctx);
        SheetWriter.Kind kind = SheetWriter.Kind.ofFile("." + Fields.text(ctx, "format"));
        Records records = site.records(ctx);
        String name = "alley-games" + kind.ending();
        if (filter.bowler() == null) {
            site.access().requireHost(ctx);
            records.export(
                    filter, kind, Pages.download(ctx, name, kind.mediaType()).outputStream());
        } else {
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            records.export(filter, kind, file);
            Pages.download(ctx, name, kind.mediaType()).result(file.toByteArray());
        }
    }
}
