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

/** What the groups of routes share. Results and records have readers of their own, so that standings never queue behind statistics. */
public record Site(
        Alley alley,
        Access access,
        Pages pages,
        Readers resultReaders,
        Readers recordReaders,
        Live live,
        Listeners listeners) {
    /** For a page of the competition in its path, which is shared until a result changes. */
    public Handler ofResults(Handler page) {
        return resultReaders.share(
                ctx -> competitions().open(Fields.number(ctx, "id")).season(), page);
    }

    /** For a page that is worked out from the record of games. */
    public Handler ofRecords(Handler page) {
        return recordReaders.share(ctx -> alley.records().revision(), page);
    }

    /** What of the record the sender of a request may see. */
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

    /** The address that another device should use for this server, unless no other device can reach it. */
    public Optional<String> outsideAddress(Context ctx) {
        return outsideAddress(Origin.of(ctx));
    }

    /** The same, for a screen that asked under this name. */
    public Optional<String> outsideAddress(Origin origin) {
        return origin.isThisComputer() ? listeners.addresses().stream().findFirst() : Optional.of(origin.address());
    }
}
