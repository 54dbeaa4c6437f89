package alley.app.club;

import alley.app.competitions.rules.MoneyFormat;
import alley.app.competitions.words.Labels;
import alley.app.text.Language;
import alley.competition.club.AwardOrFine;
import alley.competition.club.ClubNight;
import alley.competition.club.ClubRank;
import alley.competition.club.NightResult;
import alley.competition.core.Competition;
import alley.competition.money.LedgerLine;
import alley.competition.money.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A club's night in words, for a page and for a group chat. */
public record NightWords(NightResult night, Labels labels, Language language) {
    /** With its sign, which is a plus too. */
    public static String signed(Number number) {
        return (number.doubleValue() > 0 ? "+" : "") + number;
    }

    public String name(ClubRank rank) {
        return labels.of(rank.bowler()) + (rank.membership().guest() ? " (" + language.text("league.guest") + ")" : "");
    }

    /** A line for each kind of award, with its winners. */
    public List<String> awards() {
        List<String> lines = new ArrayList<>();
        for (AwardOrFine.Reason kind : List.of(AwardOrFine.Reason.RISE, AwardOrFine.Reason.CLEAN)) {
            String winners = night.honours().stream()
                    .filter(honour -> honour.kind() == kind)
                    .map(honour -> labels.of(honour.bowler()))
                    .collect(Collectors.joining(", "));
            if (!winners.isEmpty()) {
                lines.add(language.text("common.in-file", language.text("club.honour." + kind.name()), winners));
            }
        }
        return lines;
    }

    /** A line for each bowler who is fined, by the scores or by the host. */
    public List<String> fines(Competition competition) {
        List<LedgerLine> all = new ArrayList<>();
        night.honours()
                .forEach(honour ->
                        all.add(honour.entry(night.session(), night.rules().settings())));
        all.addAll(competition.ledger().entries());
        MoneyFormat amounts = MoneyFormat.of(competition);
        List<String> lines = new ArrayList<>();
        new Statement(all)
                .inSession(night.session())
                .only(entry -> entry.kind() == LedgerLine.LineType.FINE && entry.amount() > 0)
                .accounts()
                .forEach((bowler, own) -> {
                    String reasons = own.entries().stream()
                            .map(entry -> entry.isStored() ? entry.note() : language.text("club.below-base"))
                            .collect(Collectors.joining(", "));
                    lines.add(labels.of(bowler) + " " + amounts.shown(own.owed())
                            + (reasons.isEmpty() ? "" : " (" + reasons + ")"));
                });
        return lines;
    }

    /** Short lines with no columns, because a chat's letters are not all one width. */
    public String chat(List<String> fines) {
        List<String> lines = new ArrayList<>(List.of(language.text(labels.title(night.session()))));
        for (ClubRank rank : night.ranks()) {
            String games = ClubModule.games(rank)
                    + (rank.handicap() == 0 ? "" : ", " + language.words().handicap(rank.handicap()))
                    + (rank.membership().penalty() == 0
                            ? ""
                            : ", " + language.text("league.penalty") + " -"
                                    + rank.membership().penalty())
                    + (rank.base().isEmpty()
                            ? ""
                            : ", " + language.text("club.difference") + " " + signed(rank.differencePerGame()));
            lines.add(language.text("league.chat", rank.place(), name(rank), rank.total(), games));
        }
        List<String> teams = new ArrayList<>();
        for (NightResult.TeamRank team : rankedTeams()) {
            teams.add(language.text("league.chat", team.place(), Labels.team(team.name()), score(team), members(team)));
        }
        addPart(lines, "league.the-teams", teams);
        addPart(lines, "club.awards", awards());
        addPart(lines, "club.fines", fines);
        return String.join("\n", lines);
    }

    /** One team alone has nobody to beat. */
    public List<NightResult.TeamRank> rankedTeams() {
        return night.teams().size() < 2 ? List.of() : night.teams();
    }

    public String score(NightResult.TeamRank team) {
        return night.night().teamScore() == ClubNight.TeamScore.SCRATCH
                ? String.valueOf(team.scratch())
                : signed(team.difference());
    }

    public String members(NightResult.TeamRank team) {
        return team.bowlers().stream().map(rank -> labels.of(rank.bowler())).collect(Collectors.joining(", "));
    }

    private void addPart(List<String> lines, String title, List<String> part) {
        if (!part.isEmpty()) {
            lines.add("\n[" + language.text(title) + "]");
            lines.addAll(part);
        }
    }
}
