@param java.io.Serializable it
@param String why
<details class="why" name="why"><summary>${String.valueOf(it)}</summary><p>${why}</p></details>
