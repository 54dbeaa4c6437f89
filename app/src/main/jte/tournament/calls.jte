@import alley.app.tournament.ui.SquadView
@import alley.app.web.http.Page
@param Page p
@param SquadView.FinalsNextSteps it
<div id="calls" class="stack" data-follow hidden="${it.calls().isEmpty() && it.questions().isEmpty()}">
  @for(var question : it.questions())
    <section class="card stack"><p class="bad">${p.say(question.text())}</p>
      <p class="row wrap">
        @if(question.canReseat())<button hx-post="${question.path()}/squad/settle?reseat=yes">${p.t("tournament.reseat")}</button>@endif
        <button hx-post="${question.path()}/squad/settle">${p.t("tournament.keep")}</button>
      </p>
    </section>
  @endfor
  @for(var call : it.calls())
    <form class="card stack" hx-post="${it.path()}/squad/call" autocomplete="off">
      <p><b>${p.say(call.text())}</b></p>
      <input type="hidden" name="event" value="${call.event()}">
      <div class="row wrap">
        <label class="count">${p.t("league.first-lane")}<input name="lane" type="number" min="1" value="${it.lane()}" required></label>
        <label class="check"><input type="checkbox" name="start" checked="${!call.isRollOff()}">${p.t("tournament.on-the-lanes")}</label>
        <button class="primary">${p.t(call.isRollOff() ? "tournament.begin-roll-off" : "tournament.begin")}</button>
      </div>
    </form>
  @endfor
</div>
