package alley.competition.money;

import alley.competition.settings.SettingValues;
import alley.competition.settings.Settings;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * What a competition charges and pays, in minor units such as cents.
 *
 * @param currency an ISO 4217 code, such as "USD"
 * @param tickedFines the fines that the host gives by hand, such as for being late, by name
 */
public record Fees(String currency, PrizeRounding rounding, Dues dues, Map<String, Long> tickedFines, PrizeFund fund) {
    public record Dues(long weekly, long monthly, long yearly, long game) {}

    /** The season's prize fund: a prize for each place from first down, and an amount that is shared by points. */
    public record PrizeFund(List<Long> byPlace, long byPoints) {
        public long total() {
            return PrizeRounding.sum(byPlace) + byPoints;
        }
    }

    public static Fees from(Settings rules) {
        Map<String, Long> fines = new LinkedHashMap<>();
        SettingValues.namedNumbers(rules.text(MoneySettings.TICKED_FINES))
                .forEach((name, amount) -> fines.put(name, Long.valueOf(amount)));
        return new Fees(
                rules.text(MoneySettings.CURRENCY).toUpperCase(Locale.ROOT),
                new PrizeRounding(rules.number(MoneySettings.UNIT), rules.is(MoneySettings.ROUNDING, "up")),
                new Dues(
                        rules.number(MoneySettings.WEEKLY_DUES),
                        rules.number(MoneySettings.MONTHLY_DUES),
                        rules.number(MoneySettings.YEARLY_DUES),
                        rules.number(MoneySettings.GAME_FEE)),
                Collections.unmodifiableMap(fines),
                new PrizeFund(rules.amounts(MoneySettings.PRIZES), rules.number(MoneySettings.POINT_FUND)));
    }
}
