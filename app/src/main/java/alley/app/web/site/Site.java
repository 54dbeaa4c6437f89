package alley.app.web.site;

import alley.app.Alley;
import alley.app.competitions.Competitions;
import alley.app.lanes.Holds;
import alley.app.lanes.House;
import alley.app.lanes.Lanes;
import alley.app.lanes.Scoreboards;
import alley.app.records.Audience;
import alley.app.records.Records;
import alley.app.web.http.Access;
import alley.app.web.http.Fields;
import alley.app.web.http.Origin;
import alley.app.web.http.Pages;
import alley.app.web.http.Readers;
import alley.app.web.live.Live;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.util.Optional;

/**
 * The services that all routes share. Competition results and bowlers' records have separate {@link Readers}, so that
 * standings never queue behind statistics.
 */
public record Site(
        Alley alley,
        Access access,
        Pages pages,
        Readers resultReaders,
        Readers recordReaders,
        Live live,
        Listeners listeners) {
    /** Caches a page about the competition in the request's path until that competition's results change. */
    public Handler ofResults(Handler page) {
        return resultReaders.share(
                ctx -> competitions().open(Fields.number(ctx, "id")).season(), page);
    }

    /** Caches a page about stored games until the games change. */
    public Handler ofRecords(Handler page) {
        return recordReaders.share(ctx -> alley.records().revision(), page);
    }

    /** Returns which stored games the sender of a request may see. */
    public Audience audience(Context ctx) {
        return access.isHost(ctx) ? Audience.HOST : Audience.PUBLIC;
    }

    public Records records(Context ctx) {
        return alley.records(audience(ctx));
    }

    public Lanes lanes() {
        return alley.lanes();
    }

    public Scoreboards boards() {
        return alley.boards();
    }

    public Holds holds() {
        return alley.holds();
    }

    public House house() {
        return alley.house();
    }

    public Competitions competitions() {
        return alley.competitions();
    }

    /** Returns the address that another device should use for this server, or empty if no device can reach it. */
    public Optional<String> outsideAddress(Context ctx) {
        return outsideAddress(Origin.of(ctx));
    }

    public Optional<String> outsideAddress(Origin origin) {
        return origin.isThisComputer() ? listeners.addresses().stream().findFirst() : Optional.of(origin.address());
    }
}
