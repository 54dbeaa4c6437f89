/** The application. Start with {@link Alley}, which creates and connects the services of the subpackages. */
package alley.app;
