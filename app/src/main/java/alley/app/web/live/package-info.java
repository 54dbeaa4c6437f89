/** Live updates of open pages and API clients through server-sent events. Start with {@link LiveUpdates}. */
package alley.app.web.live;
