/**
 * Side games for money: brackets, high-game pots, eliminators and mystery doubles. Start with {@link SideGame} for the
 * rules, then {@link SideGameResult}.
 */
package alley.competition.sidegames;
