package alley.app.web.desk;

import alley.app.lanes.House;
import alley.app.web.site.Site;
import io.javalin.http.Context;
import java.util.Optional;

/**
 * The three steps that an empty Alley leads the host through.
 *
 * @param step the one that is next, from 1
 * @param tvAddress what to type on lane 1's TV, if it can reach this computer
 */
public record FirstRun(int step, boolean phonesIn, Optional<String> tvAddress) {
    static Optional<FirstRun> of(Site site, Context ctx) {
        if (site.boards().latestSerial() > 0) {
            return Optional.empty();
        }
        boolean phonesIn = site.listeners().isOpen();
        int step = 3;
        if (!phonesIn && !site.house().isOn(House.Switch.PHONES_STEP_DONE)) {
            step = 1;
        } else if (!site.house().isOn(House.Switch.TV_STEP_DONE)) {
            step = 2;
        }
        return Optional.of(new FirstRun(step, phonesIn, site.outsideAddress(ctx).map(FirstRun::tvAddress)));
    }

    /** Nothing but digits and signs, for a remote control. */
    static String tvAddress(String address) {
        return address.replace("http://", "") + "/1";
    }

    /** A step's CSS class. */
    public String styleOf(int number) {
        if (number == step) {
            return "now";
        }
        return number < step ? "done" : "later";
    }
}
