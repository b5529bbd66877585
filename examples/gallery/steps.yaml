process:
  least:
    en: <d:title>Two steps close a ticket</d:title><d:process><d:item title="Fix"/><d:item title="Prove"/></d:process>
    zh: <d:title>两步关闭工单</d:title><d:process><d:item title="修复"/><d:item title="验证"/></d:process>
  usual:
    en: |
      <d:title>Every fault goes through four steps</d:title>
      <d:process>
      <d:item title="Find">Reproduce the fault on a clean machine</d:item>
      <d:item title="Fix">Change one thing at a time</d:item>
      <d:item title="Prove" color="accent">Add a test that failed before</d:item>
      <d:item title="Ship">Release it the same week</d:item>
      </d:process>
    zh: |
      <d:title>每个故障都经过四个步骤</d:title>
      <d:process>
      <d:item title="定位">在干净的机器上重现故障</d:item>
      <d:item title="修复">每次只改一处</d:item>
      <d:item title="验证" color="accent">补上一个原先失败的测试</d:item>
      <d:item title="发布">当周上线</d:item>
      </d:process>
  most:
    en: |
      <d:title>An order passes through six hands</d:title>
      <d:process>
      <d:item title="Order">The customer chooses and pays online</d:item>
      <d:item title="Check">Finance clears the payment</d:item>
      <d:item title="Pick">The nearest warehouse takes it</d:item>
      <d:item title="Pack">Two people check the contents</d:item>
      <d:item title="Carry">A partner collects twice a day</d:item>
      <d:item title="Deliver">The customer signs for it</d:item>
      </d:process>
    zh: |
      <d:title>一张订单经过六个环节</d:title>
      <d:process>
      <d:item title="下单">客户在线选购并付款</d:item>
      <d:item title="审核">财务确认款项</d:item>
      <d:item title="拣货">由最近的仓库承担</d:item>
      <d:item title="包装">两人核对内容</d:item>
      <d:item title="运输">合作方每天取件两次</d:item>
      <d:item title="签收">客户当面签字</d:item>
      </d:process>
