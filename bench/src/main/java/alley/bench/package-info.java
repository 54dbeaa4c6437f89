/** Benchmarks, crash tests and other tools for developers, which are not shipped. Start with {@link Bench}. */
package alley.bench;
