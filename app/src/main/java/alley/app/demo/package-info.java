/** Sample data and simulated bowlers for trying Alley out. Start with {@link Demo}. */
package alley.app.demo;
