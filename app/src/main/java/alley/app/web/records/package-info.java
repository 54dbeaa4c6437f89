/** The pages for bowlers' statistics, stored games and imports. Start with {@link RecordRoutes}. */
package alley.app.web.records;
