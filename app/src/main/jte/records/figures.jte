@import alley.app.records.Figure
@import java.util.List
@param alley.app.web.records.RecordRoutes.Profile it
@param List<Figure> mine
@param List<Figure> theirs
<div class="figures">
  @for(Figure figure : mine)
    <a href="${it.games(figure.behind())}">
      <small>${figure.label()}</small><b>${figure.value()}</b><small>${figure.counts()}</small>
      @for(Figure other : theirs)
        @if(other.label().equals(figure.label()))<span class="rival"><small>${it.rival().get().bowler().get().name()}</small><b>${other.value()}</b><small>${other.counts()}</small></span>@endif
      @endfor
    </a>
  @endfor
</div>
