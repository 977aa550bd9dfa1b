# The text of a conference's programme, in Simplified Chinese. Model-translated.
programme:
  title: 日程
  whole: 完整日程
  days: 日期
  zone: "{name}（{offset}）"
  times_in: 时区
  event_time: 会议时间：{zone}
  my_time: 我的时间：{zone}
  your_time: 你的时间 {time}
  all_day: 全天
  until: 至 {day}
  chair: 主持人：{name}
  link: 参加或了解详情
  in_programme: 在日程中查看
  when: 时间和地点
  calendar: 添加到日历
  calendar_hint: 下载完整日程的 iCalendar 文件
  show_papers: 显示论文
  room: 会场
  all_rooms: 全部会场
  now: 正在进行
  view: 视图
  everything: 全部
  mine: 我的日程
  pick: 加入我的日程：{title}
  my_calendar: 将我的日程添加到日历
  empty: 你的日程还是空的
  how: 在本站任意位置给论文加星，或在日程中按活动旁的 +，它就会出现在这里。
  events: {other: "{count} 项活动"}
  clashes: {other: "{count} 项有时间冲突"}
  clashes_with: 与{titles}时间冲突
  skipped: 你将跳过这项活动。
  no_time: 已加星，但不在日程中
  failed: 无法加载你加星的论文
  not_kept: 此浏览器没有保存你选择的活动，离开本页后将会丢失。
  loads_from: 在此播放，视频来自 {site}
