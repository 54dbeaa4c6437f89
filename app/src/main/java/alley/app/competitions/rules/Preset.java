package alley.app.competitions.rules;

import alley.app.text.Language;
import alley.competition.Format;
import alley.competition.club.Club;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Rules to start from. */
public enum Preset {
    HANDICAP,
    SCRATCH,
    CLUB,
    /** Singles, with a cut and a stepladder. */
    SINGLES,
    /** Team, doubles, singles and all-events. */
    ALL_EVENTS,
    /** A club's championship: everyone bowls with their own handicap, and the best go on with their pins. */
    CHAMPIONSHIP;

    /** What the form for a new competition offers. */
    public static Settings offered() {
        return Settings.NONE.with(Setting.PERCENT, 90);
    }

    /** The rules of a new competition, with what the host has typed. Its events are named in the host's language. */
    public Format with(Settings typed, Language language) {
        Settings all = offered().with(typed);
        int size = all.whole(Setting.TEAM_SIZE);
        // 3 of 5, 2 of 4, 2 of 3.
        Settings league = all.with(Setting.GAME_POINTS, 1)
                .with(Setting.SERIES_POINTS, 1)
                .with(Setting.HIGHS_PLACES, 4)
                .with(Setting.LEGAL_LINEUP, (size + 1) / 2);
        Function<String, Settings> event = key -> Settings.NONE
                .with(Setting.EVENT_NAME, language.text("tournament.name." + key))
                .with(Setting.EVENT_GAMES, all.whole(Setting.GAMES));
        Settings finals = event.apply("finals").with(Setting.AFTER, language.text("tournament.name.qualifying"));
        Settings tournament = all.with(Setting.CURRENCY, language == Language.KO ? "krw" : "")
                .with(Setting.UNIT, language == Language.KO ? 100 : 1);
        return Formats.read(
                switch (this) {
                    case HANDICAP -> league;
                    case SCRATCH -> league.with(Setting.PERCENT, "").with(Setting.TEAM_METHOD, "none");
                    case CLUB -> all.with(Setting.KIND, Club.KIND);
                    case SINGLES ->
                        tournament.withList(
                                Settings.EVENTS,
                                List.of(
                                        event.apply("qualifying"),
                                        finals.with(Setting.CUT, 4)
                                                .with(Setting.PLAY, "stepladder")
                                                .with(Setting.EVENT_GAMES, 1)));
                    case ALL_EVENTS ->
                        tournament.withList(
                                Settings.EVENTS,
                                List.of(
                                        event.apply("team")
                                                .with(
                                                        Setting.EVENT_TEAM_SIZE,
                                                        Limits.inRange(
                                                                Setting.TEAM_SIZE
                                                                        .label()
                                                                        .key(),
                                                                size,
                                                                2,
                                                                Setting.EVENT_TEAM_SIZE
                                                                        .takes()
                                                                        .most())),
                                        event.apply("doubles").with(Setting.EVENT_TEAM_SIZE, 2),
                                        event.apply("singles"),
                                        event.apply("all-events")
                                                .with(
                                                        Setting.SUM_OF,
                                                        Stream.of("team", "doubles", "singles")
                                                                .map(key -> language.text("tournament.name." + key))
                                                                .collect(Collectors.joining("\n")))));
                    case CHAMPIONSHIP ->
                        tournament
                                .with(Setting.PERCENT, "")
                                .withList(
                                        Settings.EVENTS,
                                        List.of(
                                                event.apply("qualifying").with(Setting.EVENT_AWARDS, "game"),
                                                finals.with(Setting.CUT, 8)
                                                        .with(Setting.CARRY, true)
                                                        .with(Setting.EVENT_GAMES, 2)));
                });
    }
}
