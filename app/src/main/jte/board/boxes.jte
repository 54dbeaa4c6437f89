@param alley.bowling.Frame frame
@param int count
!{var marks = frame == null ? java.util.List.<String>of() : frame.marks();}
@for(int ball = 0; ball < count; ball++)
  @if(ball >= marks.size())<i></i>@else<i class="${switch (marks.get(ball)) { case "X" -> "strike"; case "/" -> "spare"; case "F" -> "foul"; default -> frame.balls().get(ball).isSplit() ? "split" : "count"; }}">${marks.get(ball).replace('-', '–')}</i>@endif
@endfor
