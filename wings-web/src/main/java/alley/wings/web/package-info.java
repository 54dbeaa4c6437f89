/** Exposes the Wings Quest engine to JavaScript, compiled by TeaVM. Start with {@link Engine}. */
package alley.wings.web;
