package alley.app.web.desk;

import alley.app.lanes.HouseSettings;
import alley.app.web.site.Site;
import io.javalin.http.Context;
import java.util.Optional;

/**
 * The three set-up steps that the Desk shows until the first match starts.
 *
 * @param step the next step, counting from 1
 * @param tvAddress the address to type on lane 1's TV, if a TV can reach this computer
 */
public record FirstRunSteps(int step, boolean phonesIn, Optional<String> tvAddress) {
    static Optional<FirstRunSteps> of(Site site, Context ctx) {
        if (site.boards().latestSerial() > 0) {
            return Optional.empty();
        }
        boolean phonesIn = site.sockets().isOpen();
        int step = 3;
        if (!phonesIn && !site.house().isOn(HouseSettings.HouseSwitch.PHONES_STEP_DONE)) {
            step = 1;
        } else if (!site.house().isOn(HouseSettings.HouseSwitch.TV_STEP_DONE)) {
            step = 2;
        }
        return Optional.of(
                new FirstRunSteps(step, phonesIn, site.outsideAddress(ctx).map(FirstRunSteps::tvAddress)));
    }

    /** Returns lane 1's address without letters, such as 192.168.0.5:8300/1, to be typed with a remote control. */
    static String tvAddress(String address) {
        return address.replace("http://", "") + "/1";
    }

    /** Returns the CSS class of a step. */
    public String styleOf(int number) {
        if (number == step) {
            return "now";
        }
        return number < step ? "done" : "later";
    }
}
