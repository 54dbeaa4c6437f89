/** Totals large files of typed games quickly, with the lookup table in {@link MarkTable}. */
package alley.bowling.bulk;
