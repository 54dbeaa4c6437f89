/** The page on which a phone enters balls, and its dialogs. Start with {@link ScorerRoutes}. */
package alley.app.web.scorer;
