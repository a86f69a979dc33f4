<?xml version="1.0" encoding="UTF-8"?>
<!-- The project has no domain, so its id uses one that is reserved for examples. -->
<component type="desktop-application">
  <id>org.example.lockstep</id>
  <name>Lockstep</name>
  <summary>Compare the loss, speed and memory of training runs</summary>
  <summary xml:lang="zh-CN">对比多次训练的精度、吞吐和显存</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Do these training runs agree, why not, and which is faster? Drop a folder of raw logs on the window and get a
      verdict with its likely cause, the loss beside its delta, speedup and memory, and figures for your report.
    </p>
    <p xml:lang="zh-CN">这些训练的精度是否一致，为什么不一致，哪个更快？把原始日志文件夹拖进窗口，即可得到结论及可能原因、损失曲线及其差值、加速比和显存，以及可用于报告的图表。</p>
  </description>
  <launchable type="desktop-id">lockstep.desktop</launchable>
  <provides>
    <binary>lockstep</binary>
    <mediatype>application/x-lockstep-review</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
