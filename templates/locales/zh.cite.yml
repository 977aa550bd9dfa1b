# Model-translated.
cite:
  heading: 引用这篇论文
  gone: 这篇论文已不在本站。
  failed: 无法显示引用信息
  citation: 引用信息
  format: 格式
  download: 下载
  export: 导出
  collecting: 正在收集论文…
  exported: {other: "已导出 {count} 篇论文。"}
  nothing: 没有可导出的论文。
  not_loaded: 无法加载论文，请重试。
  derived_title: 标题根据摘要生成
  no_authors: 作者不详
  links:
    page: 页面
    paper: 论文
    pdf: PDF
    code: 代码
    project: 项目
    data: 数据
    video: 视频
    other: 其他
