package alley.app.competitions.rules;

import alley.bowling.Rules;
import alley.competition.club.Club;
import alley.competition.money.Fees;

/** A club's rules, from their text and back. */
final class ClubRules {
    private ClubRules() {}

    static Club read(Settings text, Rules ruleSet) {
        return new Club(
                ruleSet,
                text.whole(Setting.GAMES),
                text.wholeIfSet(Setting.CAP).orElse(ruleSet.perfectScore()),
                new Club.Order(text.is(Setting.RANK_BY, "difference"), text.is(Setting.TIES, "larger-gap")),
                new Club.Marks(
                        text.whole(Setting.MEN_RISE),
                        text.whole(Setting.WOMEN_RISE),
                        text.whole(Setting.HEAVY_FINE_FROM),
                        text.whole(Setting.ACE_ATTENDANCE)),
                text.is(Setting.COUNT_EXTRA, "true"),
                CommonRules.highs(text),
                SideRules.read(text),
                CommonRules.fees(text, "KRW", text.whole(Setting.PRIZE_ATTENDANCE)));
    }

    static Settings write(Club club) {
        Fees.Nightly nightly = club.fees().nightly();
        return CommonRules.write(club.highs())
                .with(CommonRules.writeForSeason(club.fees()))
                .with(Setting.GAMES, club.games())
                .with(Setting.CAP, club.cap())
                .with(Setting.RANK_BY, club.order().byDifference() ? "difference" : "total")
                .with(Setting.TIES, club.order().largerGapWins() ? "larger-gap" : "smaller-gap")
                .with(Setting.COUNT_EXTRA, club.countsExtraNights())
                .with(Setting.MEN_RISE, club.marks().menRise())
                .with(Setting.WOMEN_RISE, club.marks().womenRise())
                .with(Setting.HEAVY_FINE_FROM, club.marks().heavyFineFrom())
                .with(Setting.ACE_ATTENDANCE, club.marks().aceAttendance())
                .with(Setting.PRIZE_ATTENDANCE, club.fees().fund().attendance())
                .with(Setting.AWARD, nightly.award())
                .with(Setting.FINE, nightly.fine())
                .with(Setting.HEAVY_FINE, nightly.heavyFine());
    }
}
