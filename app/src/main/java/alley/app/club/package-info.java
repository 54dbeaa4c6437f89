/** The club format: its nights, team draws and base averages. Start with {@link ClubModule}. */
package alley.app.club;
