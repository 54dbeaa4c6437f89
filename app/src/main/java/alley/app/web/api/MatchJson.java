package alley.app.web.api;

import alley.app.games.StoredMatch;
import alley.app.lanes.Scoreboard;
import alley.bowling.Bowler;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.series.MatchWinners;
import alley.bowling.series.Series;
import alley.scoresheet.codec.GameJson;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonRawValue;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/** A match in the API's JSON format. {@code scorerKey} is sent only to the client that starts the match. */
record MatchJson(
        String id,
        int version,
        String series,
        int number,
        String lane,
        String rules,
        boolean complete,
        @Nullable Integer up,
        List<PlayerJson> players,
        List<TeamJson> teams,
        List<String> winners,
        List<String> seriesWinners,
        List<CorrectionJson> corrections,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String scorerKey) {
    record PlayerJson(
            String name,
            @Nullable String team,
            List<String> bowlers,
            List<String> replaced,
            int handicap,
            int seriesTotal,
            boolean left,
            @JsonRawValue String game) {}

    record TeamJson(String name, int scratch, int total, int seriesTotal) {}

    record CorrectionJson(String at, int player, int frame, String was, String became, boolean undone) {}

    static String of(Scoreboard board, @Nullable String scorerKey) {
        StoredMatch stored = board.stored();
        Series series = board.series();
        Match match = board.match();
        List<PlayerJson> players = IntStream.range(0, match.players().size())
                .mapToObj(player -> player(series, player))
                .toList();
        List<TeamJson> teams = match.teams().stream()
                .map(team -> new TeamJson(team.name(), team.scratch(), team.total(), series.total(team)))
                .toList();
        List<CorrectionJson> corrections = new ArrayList<>();
        for (var fix : stored.corrections().all()) {
            boolean undone = !stored.corrections().stands(fix);
            corrections.add(new CorrectionJson(
                    fix.at().toString(), fix.player(), fix.frame(), fix.was(), fix.became(), undone));
        }
        MatchJson json = new MatchJson(
                stored.id(),
                stored.version(),
                stored.seriesId(),
                stored.number(),
                stored.lane(),
                match.rules().name(),
                match.isComplete(),
                match.up().isPresent() ? match.up().getAsInt() : null,
                players,
                teams,
                series.gameResult().map(MatchWinners::names).orElse(List.of()),
                series.result().map(MatchWinners::names).orElse(List.of()),
                corrections,
                scorerKey);
        return JsonMapper.shared().writeValueAsString(json);
    }

    private static PlayerJson player(Series series, int number) {
        Player player = series.match().player(number);
        return new PlayerJson(
                player.name(),
                player.team().orElse(null),
                names(player.bowlers()),
                names(player.replaced()),
                player.handicap(),
                series.total(number),
                player.hasLeft(),
                GameJson.of(player.game()));
    }

    private static List<String> names(List<Bowler> bowlers) {
        return bowlers.stream().map(Bowler::name).toList();
    }
}
