<?xml version="1.0"?>
<net name="Model12" version="11">
	<layers>
		<layer id="0" name="hidden_states" type="Parameter" version="opset1">
			<data shape="?,96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="hidden_states">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="attention_mask" type="Parameter" version="opset1">
			<data shape="1,?,?" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="attention_mask">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="2" name="rotary_pos_emb" type="Parameter" version="opset1">
			<data shape="?,24" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="rotary_pos_emb">
					<dim>-1</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="__module.blocks.0.norm1/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="0" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="__module.blocks.0.norm1/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="5" name="Constant_72959" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96" offset="4" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="__module.blocks.0.norm1/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="Constant_72960" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96" offset="388" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="__module.blocks.0.norm1/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="44,hidden_states.3">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="self.blocks.0.attn.qkv._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="i8" shape="288, 96" offset="772" size="27648" />
			<output>
				<port id="0" precision="I8">
					<dim>288</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="Convert_426307" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>288</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>288</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="self.blocks.0.attn.qkv._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="288, 1" offset="28420" size="576" />
			<output>
				<port id="0" precision="FP16">
					<dim>288</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="self.blocks.0.attn.qkv._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>288</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>288</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>288</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="__module.blocks.0.attn.qkv/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>288</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>288</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="__module.blocks.0.attn.qkv/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>288</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>288</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="self.blocks.0.attn.qkv._openvino_orig_bias" type="Const" version="opset1">
			<data element_type="bf16" shape="288" offset="28996" size="576" />
			<output>
				<port id="0" precision="BF16" names="self.blocks.0.attn.qkv._openvino_orig_bias">
					<dim>288</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="__module.blocks.0.attn.qkv/ov_ext::linear/Convert_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="BF16">
					<dim>288</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>288</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="__module.blocks.0.attn.qkv/ov_ext::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>288</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>288</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="50">
					<dim>-1</dim>
					<dim>288</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="Constant_73292" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="29572" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="__module.blocks.0.attn/aten::reshape/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>288</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="52">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="Constant_62690" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="29604" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="__module.blocks.0.attn/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="54">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="22" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="29636" size="8" />
			<output>
				<port id="0" precision="I64" names="22" />
			</output>
		</layer>
		<layer id="23" name="__module.blocks.0.attn/prim::ListUnpack/Split" type="Split" version="opset1">
			<data num_splits="3" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="__module.blocks.0.attn/prim::ListUnpack/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="56,59,q.1,q.3">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="aten::cat/Concat" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="13,emb">
					<dim>-1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="aten::cos/Cos" type="Cos" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="14,cos.1">
					<dim>-1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="30" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="29644" size="8" />
			<output>
				<port id="0" precision="I64" names="30" />
			</output>
		</layer>
		<layer id="28" name="__module.blocks.0.attn/aten::unsqueeze/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="163,265,61,cos,cos.3,cos.5">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="__module.blocks.0.attn/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="63">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="__module.blocks.0.attn/aten::size/ShapeOf_1" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="24" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="29652" size="8" />
			<output>
				<port id="0" precision="I64" names="24" />
			</output>
		</layer>
		<layer id="32" name="__module.blocks.0.attn/aten::size/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="29660" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="33" name="__module.blocks.0.attn/aten::size/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I64" names="166,171,182,187,268,273,284,289,64,69,80,85" />
			</output>
		</layer>
		<layer id="34" name="Constant_62626" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="29652" size="8" />
			<output>
				<port id="0" precision="I64" names="31" />
			</output>
		</layer>
		<layer id="35" name="__module.blocks.0.attn/aten::floor_divide/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" />
			</output>
		</layer>
		<layer id="36" name="__module.blocks.0.attn/aten::floor_divide/Floor" type="Floor" version="opset1">
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="168,169,173,174,184,185,189,190,270,271,275,276,286,287,291,292,66,67,71,72,82,83,87,88" />
			</output>
		</layer>
		<layer id="37" name="Constant_67984" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29664" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="__module.blocks.0.attn/aten::slice/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="Constant_62851" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29672" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="Constant_62853" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29680" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="Constant_62810" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29652" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="__module.blocks.0.attn/aten::slice/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="73,x2.1">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="__module.blocks.0.attn/aten::neg/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="44" name="__module.blocks.0.attn/aten::neg/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I32" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="45" name="__module.blocks.0.attn/aten::neg/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="74">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="Constant_62718" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29636" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="Constant_62759" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29680" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="Constant_62716" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29652" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="__module.blocks.0.attn/aten::slice/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="68,x1.1">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="__module.blocks.0.attn/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="76">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="aten::sin/Sin" type="Sin" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="15,sin.1">
					<dim>-1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="__module.blocks.0.attn/aten::unsqueeze/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="164,266,62,sin,sin.3,sin.5">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="__module.blocks.0.attn/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="77">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="__module.blocks.0.attn/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="78,95,q.5,q_embed.1">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="__module.blocks.0.attn/aten::transpose/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="29688" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="__module.blocks.0.attn/aten::transpose/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="97,q.7">
					<dim>2</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="__module.blocks.0.attn/prim::ListUnpack/Squeeze_0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="57,60,k.1,k.3">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="__module.blocks.0.attn/aten::mul/Multiply_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="79">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="Constant_63059" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29672" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="Constant_63061" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29680" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="Constant_63018" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29652" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="__module.blocks.0.attn/aten::slice/Slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="89,x2.3">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="__module.blocks.0.attn/aten::neg/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="64" name="__module.blocks.0.attn/aten::neg/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I32" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="65" name="__module.blocks.0.attn/aten::neg/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="90">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="Constant_62926" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29636" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="Constant_62967" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29680" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="Constant_62924" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29652" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="__module.blocks.0.attn/aten::slice/Slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="84,x1.3">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="__module.blocks.0.attn/aten::cat/Concat_1" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="92">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="__module.blocks.0.attn/aten::mul/Multiply_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="93">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="__module.blocks.0.attn/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="94,96,k.5,k_embed.1">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="__module.blocks.0.attn/aten::transpose/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="29688" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="__module.blocks.0.attn/aten::transpose/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="98,k.7">
					<dim>2</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="__module.blocks.0.attn/prim::ListUnpack/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="58,v.1">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="__module.blocks.0.attn/aten::transpose/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="29688" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="__module.blocks.0.attn/aten::transpose/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="99,v.3">
					<dim>2</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="__module.blocks.0.attn/aten::scaled_dot_product_attention/ScaledDotProductAttention" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>2</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="100,attn_output.1">
					<dim>2</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="__module.blocks.0.attn/aten::transpose/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="29688" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="__module.blocks.0.attn/aten::transpose/Transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="101,attn_output.3">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="Constant_73293" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="29700" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="__module.blocks.0.attn/aten::reshape/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="103">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="self.blocks.0.attn.proj._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="i8" shape="96, 96" offset="29716" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="Convert_442328" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="self.blocks.0.attn.proj._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="96, 1" offset="38932" size="192" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="self.blocks.0.attn.proj._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="__module.blocks.0.attn.proj/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="__module.blocks.0.attn.proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="self.blocks.0.attn.proj._openvino_orig_bias" type="Const" version="opset1">
			<data element_type="bf16" shape="96" offset="39124" size="192" />
			<output>
				<port id="0" precision="BF16" names="self.blocks.0.attn.proj._openvino_orig_bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="__module.blocks.0.attn.proj/ov_ext::linear/Convert_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="BF16">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="__module.blocks.0.attn.proj/ov_ext::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="106">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="__module.blocks.0/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="107,input.1">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="__module.blocks.0.norm2/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="0" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="__module.blocks.0.norm2/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="Constant_72961" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96" offset="39316" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="__module.blocks.0.norm2/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="Constant_72962" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96" offset="39700" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="__module.blocks.0.norm2/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="111">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="self.blocks.0.mlp.linear_fc1._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="i8" shape="384, 96" offset="40084" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="Convert_394027" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="self.blocks.0.mlp.linear_fc1._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="384, 1" offset="76948" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="self.blocks.0.mlp.linear_fc1._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="__module.blocks.0.mlp.linear_fc1/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="__module.blocks.0.mlp.linear_fc1/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="self.blocks.0.mlp.linear_fc1._openvino_orig_bias" type="Const" version="opset1">
			<data element_type="bf16" shape="384" offset="77716" size="768" />
			<output>
				<port id="0" precision="BF16" names="self.blocks.0.mlp.linear_fc1._openvino_orig_bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="__module.blocks.0.mlp.linear_fc1/ov_ext::linear/Convert_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="BF16">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="__module.blocks.0.mlp.linear_fc1/ov_ext::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="117,input.3">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="__module.blocks.0.mlp.act_fn/aten::gelu/Gelu" type="Gelu" version="opset7">
			<data approximation_mode="TANH" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="118">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="self.blocks.0.mlp.linear_fc2._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="i8" shape="96, 384" offset="78484" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="Convert_399407" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="self.blocks.0.mlp.linear_fc2._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="96, 1" offset="115348" size="192" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="self.blocks.0.mlp.linear_fc2._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>96</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="__module.blocks.0.mlp.linear_fc2/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="__module.blocks.0.mlp.linear_fc2/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="self.blocks.0.mlp.linear_fc2._openvino_orig_bias" type="Const" version="opset1">
			<data element_type="bf16" shape="96" offset="115540" size="192" />
			<output>
				<port id="0" precision="BF16" names="self.blocks.0.mlp.linear_fc2._openvino_orig_bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="__module.blocks.0.mlp.linear_fc2/ov_ext::linear/Convert_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="BF16">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="__module.blocks.0.mlp.linear_fc2/ov_ext::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="121">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="__module.blocks.0/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="122,input.5">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="__module.blocks.1.norm1/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="0" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="__module.blocks.1.norm1/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="Constant_72963" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96" offset="115732" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="__module.blocks.1.norm1/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="Constant_72964" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96" offset="116116" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="__module.blocks.1.norm1/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="146,hidden_states.5">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="self.blocks.1.attn.qkv._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="i8" shape="288, 96" offset="116500" size="27648" />
			<output>
				<port id="0" precision="I8">
					<dim>288</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="Convert_431687" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>288</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>288</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="self.blocks.1.attn.qkv._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="288, 1" offset="144148" size="576" />
			<output>
				<port id="0" precision="FP16">
					<dim>288</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="self.blocks.1.attn.qkv._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>288</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>288</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>288</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="__module.blocks.1.attn.qkv/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>288</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>288</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="__module.blocks.1.attn.qkv/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>288</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>288</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="self.blocks.1.attn.qkv._openvino_orig_bias" type="Const" version="opset1">
			<data element_type="bf16" shape="288" offset="144724" size="576" />
			<output>
				<port id="0" precision="BF16" names="self.blocks.1.attn.qkv._openvino_orig_bias">
					<dim>288</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="__module.blocks.1.attn.qkv/ov_ext::linear/Convert_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="BF16">
					<dim>288</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>288</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="__module.blocks.1.attn.qkv/ov_ext::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>288</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>288</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="152">
					<dim>-1</dim>
					<dim>288</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="Constant_73294" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="29572" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="__module.blocks.1.attn/aten::reshape/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>288</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="154">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="Constant_63388" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="29604" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="__module.blocks.1.attn/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="156">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="124" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="29636" size="8" />
			<output>
				<port id="0" precision="I64" names="124" />
			</output>
		</layer>
		<layer id="139" name="__module.blocks.1.attn/prim::ListUnpack/Split" type="Split" version="opset1">
			<data num_splits="3" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="__module.blocks.1.attn/prim::ListUnpack/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="158,161,q.11,q.9">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="__module.blocks.1.attn/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="165">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="Constant_63549" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29672" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="Constant_63551" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29680" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="Constant_63508" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29652" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="__module.blocks.1.attn/aten::slice/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="175,x2.5">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="__module.blocks.1.attn/aten::neg/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="147" name="__module.blocks.1.attn/aten::neg/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I32" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="148" name="__module.blocks.1.attn/aten::neg/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="176">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="Constant_63416" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29636" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="Constant_63457" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29680" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="Constant_63414" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29652" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="__module.blocks.1.attn/aten::slice/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="170,x1.5">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="__module.blocks.1.attn/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="178">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="__module.blocks.1.attn/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="179">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="__module.blocks.1.attn/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="180,197,q.13,q_embed.3">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="__module.blocks.1.attn/aten::transpose/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="29688" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="__module.blocks.1.attn/aten::transpose/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="199,q.15">
					<dim>2</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="__module.blocks.1.attn/prim::ListUnpack/Squeeze_0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="159,162,k.11,k.9">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="__module.blocks.1.attn/aten::mul/Multiply_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="181">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="Constant_63757" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29672" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="Constant_63759" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29680" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="Constant_63716" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29652" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="__module.blocks.1.attn/aten::slice/Slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="191,x2.7">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="__module.blocks.1.attn/aten::neg/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="165" name="__module.blocks.1.attn/aten::neg/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I32" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="166" name="__module.blocks.1.attn/aten::neg/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="192">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="Constant_63624" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29636" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="Constant_63665" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29680" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="Constant_63622" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29652" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="__module.blocks.1.attn/aten::slice/Slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="186,x1.7">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="__module.blocks.1.attn/aten::cat/Concat_1" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="194">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="__module.blocks.1.attn/aten::mul/Multiply_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="195">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="__module.blocks.1.attn/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="196,198,k.13,k_embed.3">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="__module.blocks.1.attn/aten::transpose/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="29688" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="__module.blocks.1.attn/aten::transpose/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="200,k.15">
					<dim>2</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="__module.blocks.1.attn/prim::ListUnpack/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="160,v.5">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="__module.blocks.1.attn/aten::transpose/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="29688" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="__module.blocks.1.attn/aten::transpose/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="201,v.7">
					<dim>2</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="__module.blocks.1.attn/aten::scaled_dot_product_attention/ScaledDotProductAttention" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>2</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="202,attn_output.5">
					<dim>2</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="__module.blocks.1.attn/aten::transpose/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="29688" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="__module.blocks.1.attn/aten::transpose/Transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="203,attn_output.7">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="Constant_73295" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="29700" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="__module.blocks.1.attn/aten::reshape/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="205">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="self.blocks.1.attn.proj._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="i8" shape="96, 96" offset="145300" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="Convert_447589" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="self.blocks.1.attn.proj._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="96, 1" offset="154516" size="192" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="self.blocks.1.attn.proj._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="__module.blocks.1.attn.proj/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="__module.blocks.1.attn.proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="self.blocks.1.attn.proj._openvino_orig_bias" type="Const" version="opset1">
			<data element_type="bf16" shape="96" offset="154708" size="192" />
			<output>
				<port id="0" precision="BF16" names="self.blocks.1.attn.proj._openvino_orig_bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="__module.blocks.1.attn.proj/ov_ext::linear/Convert_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="BF16">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="__module.blocks.1.attn.proj/ov_ext::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="208">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="__module.blocks.1/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="209,input.7">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="__module.blocks.1.norm2/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="0" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="__module.blocks.1.norm2/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="Constant_72965" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96" offset="154900" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="__module.blocks.1.norm2/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="Constant_72966" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96" offset="155284" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="__module.blocks.1.norm2/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="213">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="self.blocks.1.mlp.linear_fc1._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="i8" shape="384, 96" offset="155668" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="Convert_404787" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="self.blocks.1.mlp.linear_fc1._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="384, 1" offset="192532" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="self.blocks.1.mlp.linear_fc1._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="__module.blocks.1.mlp.linear_fc1/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="__module.blocks.1.mlp.linear_fc1/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="self.blocks.1.mlp.linear_fc1._openvino_orig_bias" type="Const" version="opset1">
			<data element_type="bf16" shape="384" offset="193300" size="768" />
			<output>
				<port id="0" precision="BF16" names="self.blocks.1.mlp.linear_fc1._openvino_orig_bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="__module.blocks.1.mlp.linear_fc1/ov_ext::linear/Convert_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="BF16">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="__module.blocks.1.mlp.linear_fc1/ov_ext::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="219,input.9">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="__module.blocks.1.mlp.act_fn/aten::gelu/Gelu" type="Gelu" version="opset7">
			<data approximation_mode="TANH" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="220">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="self.blocks.1.mlp.linear_fc2._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="i8" shape="96, 384" offset="194068" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="Convert_410167" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="self.blocks.1.mlp.linear_fc2._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="96, 1" offset="230932" size="192" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="self.blocks.1.mlp.linear_fc2._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>96</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="__module.blocks.1.mlp.linear_fc2/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="__module.blocks.1.mlp.linear_fc2/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="self.blocks.1.mlp.linear_fc2._openvino_orig_bias" type="Const" version="opset1">
			<data element_type="bf16" shape="96" offset="231124" size="192" />
			<output>
				<port id="0" precision="BF16" names="self.blocks.1.mlp.linear_fc2._openvino_orig_bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="__module.blocks.1.mlp.linear_fc2/ov_ext::linear/Convert_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="BF16">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="__module.blocks.1.mlp.linear_fc2/ov_ext::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="223">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="__module.blocks.1/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="224,input.11">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="__module.blocks.2.norm1/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="0" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="__module.blocks.2.norm1/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="Constant_72967" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96" offset="231316" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="__module.blocks.2.norm1/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="Constant_72968" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96" offset="231700" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="__module.blocks.2.norm1/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="248,hidden_states_1">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="self.blocks.2.attn.qkv._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="i8" shape="288, 96" offset="232084" size="27648" />
			<output>
				<port id="0" precision="I8">
					<dim>288</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="Convert_437067" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>288</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>288</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="self.blocks.2.attn.qkv._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="288, 1" offset="259732" size="576" />
			<output>
				<port id="0" precision="FP16">
					<dim>288</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="self.blocks.2.attn.qkv._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>288</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>288</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>288</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="__module.blocks.2.attn.qkv/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>288</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>288</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="__module.blocks.2.attn.qkv/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>288</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>288</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="self.blocks.2.attn.qkv._openvino_orig_bias" type="Const" version="opset1">
			<data element_type="bf16" shape="288" offset="260308" size="576" />
			<output>
				<port id="0" precision="BF16" names="self.blocks.2.attn.qkv._openvino_orig_bias">
					<dim>288</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="__module.blocks.2.attn.qkv/ov_ext::linear/Convert_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="BF16">
					<dim>288</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>288</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="__module.blocks.2.attn.qkv/ov_ext::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>288</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>288</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="254">
					<dim>-1</dim>
					<dim>288</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="Constant_73296" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="29572" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="__module.blocks.2.attn/aten::reshape/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>288</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="256">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="Constant_64086" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="29604" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="__module.blocks.2.attn/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="258">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="226" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="29636" size="8" />
			<output>
				<port id="0" precision="I64" names="226" />
			</output>
		</layer>
		<layer id="240" name="__module.blocks.2.attn/prim::ListUnpack/Split" type="Split" version="opset1">
			<data num_splits="3" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="__module.blocks.2.attn/prim::ListUnpack/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="260,263,q.17,q.19">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="__module.blocks.2.attn/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="267">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="Constant_64247" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29672" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="Constant_64249" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29680" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="Constant_64206" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29652" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="__module.blocks.2.attn/aten::slice/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="277,x2.9">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="__module.blocks.2.attn/aten::neg/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="248" name="__module.blocks.2.attn/aten::neg/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I32" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="249" name="__module.blocks.2.attn/aten::neg/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="278">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="Constant_64114" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29636" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="Constant_64155" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29680" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="Constant_64112" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29652" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="__module.blocks.2.attn/aten::slice/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="272,x1.9">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="__module.blocks.2.attn/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="280">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="__module.blocks.2.attn/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="281">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="__module.blocks.2.attn/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="282,299,q.21,q_embed">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="__module.blocks.2.attn/aten::transpose/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="29688" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="__module.blocks.2.attn/aten::transpose/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="301,q">
					<dim>2</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="__module.blocks.2.attn/prim::ListUnpack/Squeeze_0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="261,264,k.17,k.19">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="__module.blocks.2.attn/aten::mul/Multiply_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="283">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="Constant_64455" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29672" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="Constant_64457" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29680" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="Constant_64414" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29652" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="__module.blocks.2.attn/aten::slice/Slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="293,x2">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="__module.blocks.2.attn/aten::neg/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="266" name="__module.blocks.2.attn/aten::neg/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I32" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="267" name="__module.blocks.2.attn/aten::neg/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="294">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="Constant_64322" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29636" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="Constant_64363" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29680" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="Constant_64320" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="29652" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="__module.blocks.2.attn/aten::slice/Slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="288,x1">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="__module.blocks.2.attn/aten::cat/Concat_1" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="296">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="__module.blocks.2.attn/aten::mul/Multiply_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="297">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="__module.blocks.2.attn/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="298,300,k.21,k_embed">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="__module.blocks.2.attn/aten::transpose/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="29688" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="__module.blocks.2.attn/aten::transpose/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="302,k">
					<dim>2</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="__module.blocks.2.attn/prim::ListUnpack/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="262,v.9">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="__module.blocks.2.attn/aten::transpose/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="29688" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="__module.blocks.2.attn/aten::transpose/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="303,v">
					<dim>2</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="__module.blocks.2.attn/aten::scaled_dot_product_attention/ScaledDotProductAttention" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>2</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="304,attn_output.9">
					<dim>2</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="__module.blocks.2.attn/aten::transpose/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="29688" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="__module.blocks.2.attn/aten::transpose/Transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="305,attn_output">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="Constant_73297" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="29700" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="__module.blocks.2.attn/aten::reshape/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="307">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="self.blocks.2.attn.proj._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="i8" shape="96, 96" offset="260884" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="Convert_452850" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="self.blocks.2.attn.proj._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="96, 1" offset="270100" size="192" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="self.blocks.2.attn.proj._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="__module.blocks.2.attn.proj/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="__module.blocks.2.attn.proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="self.blocks.2.attn.proj._openvino_orig_bias" type="Const" version="opset1">
			<data element_type="bf16" shape="96" offset="270292" size="192" />
			<output>
				<port id="0" precision="BF16" names="self.blocks.2.attn.proj._openvino_orig_bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="__module.blocks.2.attn.proj/ov_ext::linear/Convert_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="BF16">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="__module.blocks.2.attn.proj/ov_ext::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="310">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="__module.blocks.2/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="311,input.13">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="__module.blocks.2.norm2/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="0" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="__module.blocks.2.norm2/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="Constant_72969" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96" offset="270484" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="__module.blocks.2.norm2/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="Constant_72970" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96" offset="270868" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="__module.blocks.2.norm2/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="315">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="self.blocks.2.mlp.linear_fc1._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="i8" shape="384, 96" offset="271252" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="Convert_415547" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="self.blocks.2.mlp.linear_fc1._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="384, 1" offset="308116" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="self.blocks.2.mlp.linear_fc1._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="__module.blocks.2.mlp.linear_fc1/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="__module.blocks.2.mlp.linear_fc1/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="self.blocks.2.mlp.linear_fc1._openvino_orig_bias" type="Const" version="opset1">
			<data element_type="bf16" shape="384" offset="308884" size="768" />
			<output>
				<port id="0" precision="BF16" names="self.blocks.2.mlp.linear_fc1._openvino_orig_bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="__module.blocks.2.mlp.linear_fc1/ov_ext::linear/Convert_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="BF16">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="__module.blocks.2.mlp.linear_fc1/ov_ext::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="321,input.15">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="__module.blocks.2.mlp.act_fn/aten::gelu/Gelu" type="Gelu" version="opset7">
			<data approximation_mode="TANH" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="322">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="self.blocks.2.mlp.linear_fc2._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="i8" shape="96, 384" offset="309652" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="Convert_420927" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="self.blocks.2.mlp.linear_fc2._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="96, 1" offset="346516" size="192" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="self.blocks.2.mlp.linear_fc2._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>96</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="__module.blocks.2.mlp.linear_fc2/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="__module.blocks.2.mlp.linear_fc2/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="self.blocks.2.mlp.linear_fc2._openvino_orig_bias" type="Const" version="opset1">
			<data element_type="bf16" shape="96" offset="346708" size="192" />
			<output>
				<port id="0" precision="BF16" names="self.blocks.2.mlp.linear_fc2._openvino_orig_bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="__module.blocks.2.mlp.linear_fc2/ov_ext::linear/Convert_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="BF16">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="__module.blocks.2.mlp.linear_fc2/ov_ext::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="325">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="__module.blocks.2/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="326,input.17">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="__module.merger.norm/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="0" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="__module.merger.norm/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="Constant_72971" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96" offset="346900" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="__module.merger.norm/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="Constant_72972" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96" offset="347284" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="__module.merger.norm/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="340">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="Constant_73298" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="347668" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="__module.merger/aten::view/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="342">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="self.merger.linear_fc1._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="347684" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="Convert_383267" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="self.merger.linear_fc1._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="384, 1" offset="495140" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="self.merger.linear_fc1._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="__module.merger.linear_fc1/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="__module.merger.linear_fc1/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="self.merger.linear_fc1._openvino_orig_bias" type="Const" version="opset1">
			<data element_type="bf16" shape="384" offset="495908" size="768" />
			<output>
				<port id="0" precision="BF16" names="self.merger.linear_fc1._openvino_orig_bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="__module.merger.linear_fc1/ov_ext::linear/Convert_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="BF16">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="__module.merger.linear_fc1/ov_ext::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="345,input">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="__module.merger.act_fn/aten::gelu/Gelu" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="346">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="self.merger.linear_fc2._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="i8" shape="256, 384" offset="496676" size="98304" />
			<output>
				<port id="0" precision="I8">
					<dim>256</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="Convert_388647" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>256</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="self.merger.linear_fc2._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="256, 1" offset="594980" size="512" />
			<output>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="self.merger.linear_fc2._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="__module.merger.linear_fc2/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="__module.merger.linear_fc2/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="self.merger.linear_fc2._openvino_orig_bias" type="Const" version="opset1">
			<data element_type="bf16" shape="256" offset="595492" size="512" />
			<output>
				<port id="0" precision="BF16" names="self.merger.linear_fc2._openvino_orig_bias">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="__module.merger.linear_fc2/ov_ext::linear/Convert_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="BF16">
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="__module.merger.linear_fc2/ov_ext::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="last_hidden_state">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="Result_64829" type="Result" version="opset1" output_names="last_hidden_state">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="4" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="92" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="280" to-port="3" />
		<edge from-layer="1" from-port="0" to-layer="179" to-port="3" />
		<edge from-layer="1" from-port="0" to-layer="78" to-port="3" />
		<edge from-layer="2" from-port="0" to-layer="25" to-port="1" />
		<edge from-layer="2" from-port="0" to-layer="25" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="4" to-port="1" />
		<edge from-layer="4" from-port="2" to-layer="6" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="6" to-port="1" />
		<edge from-layer="6" from-port="2" to-layer="8" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="8" to-port="1" />
		<edge from-layer="8" from-port="2" to-layer="14" to-port="0" />
		<edge from-layer="9" from-port="0" to-layer="10" to-port="0" />
		<edge from-layer="10" from-port="1" to-layer="12" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="12" to-port="1" />
		<edge from-layer="12" from-port="2" to-layer="13" to-port="0" />
		<edge from-layer="13" from-port="1" to-layer="14" to-port="1" />
		<edge from-layer="14" from-port="2" to-layer="17" to-port="0" />
		<edge from-layer="15" from-port="0" to-layer="16" to-port="0" />
		<edge from-layer="16" from-port="1" to-layer="17" to-port="1" />
		<edge from-layer="17" from-port="2" to-layer="19" to-port="0" />
		<edge from-layer="18" from-port="0" to-layer="19" to-port="1" />
		<edge from-layer="19" from-port="2" to-layer="21" to-port="0" />
		<edge from-layer="20" from-port="0" to-layer="21" to-port="1" />
		<edge from-layer="21" from-port="2" to-layer="23" to-port="0" />
		<edge from-layer="22" from-port="0" to-layer="57" to-port="1" />
		<edge from-layer="22" from-port="0" to-layer="23" to-port="1" />
		<edge from-layer="22" from-port="0" to-layer="24" to-port="1" />
		<edge from-layer="22" from-port="0" to-layer="75" to-port="1" />
		<edge from-layer="23" from-port="3" to-layer="57" to-port="0" />
		<edge from-layer="23" from-port="4" to-layer="75" to-port="0" />
		<edge from-layer="23" from-port="2" to-layer="24" to-port="0" />
		<edge from-layer="24" from-port="2" to-layer="49" to-port="0" />
		<edge from-layer="24" from-port="2" to-layer="42" to-port="0" />
		<edge from-layer="24" from-port="2" to-layer="29" to-port="0" />
		<edge from-layer="24" from-port="2" to-layer="30" to-port="0" />
		<edge from-layer="25" from-port="2" to-layer="51" to-port="0" />
		<edge from-layer="25" from-port="2" to-layer="26" to-port="0" />
		<edge from-layer="26" from-port="1" to-layer="28" to-port="0" />
		<edge from-layer="27" from-port="0" to-layer="52" to-port="1" />
		<edge from-layer="27" from-port="0" to-layer="28" to-port="1" />
		<edge from-layer="28" from-port="2" to-layer="242" to-port="1" />
		<edge from-layer="28" from-port="2" to-layer="29" to-port="1" />
		<edge from-layer="28" from-port="2" to-layer="260" to-port="1" />
		<edge from-layer="28" from-port="2" to-layer="58" to-port="1" />
		<edge from-layer="28" from-port="2" to-layer="159" to-port="1" />
		<edge from-layer="28" from-port="2" to-layer="141" to-port="1" />
		<edge from-layer="29" from-port="2" to-layer="54" to-port="0" />
		<edge from-layer="30" from-port="1" to-layer="33" to-port="0" />
		<edge from-layer="31" from-port="0" to-layer="33" to-port="1" />
		<edge from-layer="32" from-port="0" to-layer="33" to-port="2" />
		<edge from-layer="33" from-port="3" to-layer="35" to-port="0" />
		<edge from-layer="34" from-port="0" to-layer="35" to-port="1" />
		<edge from-layer="35" from-port="2" to-layer="36" to-port="0" />
		<edge from-layer="36" from-port="1" to-layer="38" to-port="0" />
		<edge from-layer="37" from-port="0" to-layer="38" to-port="1" />
		<edge from-layer="38" from-port="2" to-layer="152" to-port="2" />
		<edge from-layer="38" from-port="2" to-layer="246" to-port="1" />
		<edge from-layer="38" from-port="2" to-layer="253" to-port="2" />
		<edge from-layer="38" from-port="2" to-layer="62" to-port="1" />
		<edge from-layer="38" from-port="2" to-layer="42" to-port="1" />
		<edge from-layer="38" from-port="2" to-layer="170" to-port="2" />
		<edge from-layer="38" from-port="2" to-layer="163" to-port="1" />
		<edge from-layer="38" from-port="2" to-layer="264" to-port="1" />
		<edge from-layer="38" from-port="2" to-layer="271" to-port="2" />
		<edge from-layer="38" from-port="2" to-layer="49" to-port="2" />
		<edge from-layer="38" from-port="2" to-layer="69" to-port="2" />
		<edge from-layer="38" from-port="2" to-layer="145" to-port="1" />
		<edge from-layer="39" from-port="0" to-layer="42" to-port="2" />
		<edge from-layer="40" from-port="0" to-layer="42" to-port="3" />
		<edge from-layer="41" from-port="0" to-layer="42" to-port="4" />
		<edge from-layer="42" from-port="5" to-layer="45" to-port="0" />
		<edge from-layer="43" from-port="0" to-layer="44" to-port="0" />
		<edge from-layer="44" from-port="1" to-layer="45" to-port="1" />
		<edge from-layer="45" from-port="2" to-layer="50" to-port="0" />
		<edge from-layer="46" from-port="0" to-layer="49" to-port="1" />
		<edge from-layer="47" from-port="0" to-layer="49" to-port="3" />
		<edge from-layer="48" from-port="0" to-layer="49" to-port="4" />
		<edge from-layer="49" from-port="5" to-layer="50" to-port="1" />
		<edge from-layer="50" from-port="2" to-layer="53" to-port="0" />
		<edge from-layer="51" from-port="1" to-layer="52" to-port="0" />
		<edge from-layer="52" from-port="2" to-layer="154" to-port="1" />
		<edge from-layer="52" from-port="2" to-layer="255" to-port="1" />
		<edge from-layer="52" from-port="2" to-layer="273" to-port="1" />
		<edge from-layer="52" from-port="2" to-layer="172" to-port="1" />
		<edge from-layer="52" from-port="2" to-layer="71" to-port="1" />
		<edge from-layer="52" from-port="2" to-layer="53" to-port="1" />
		<edge from-layer="53" from-port="2" to-layer="54" to-port="1" />
		<edge from-layer="54" from-port="2" to-layer="56" to-port="0" />
		<edge from-layer="55" from-port="0" to-layer="56" to-port="1" />
		<edge from-layer="56" from-port="2" to-layer="78" to-port="0" />
		<edge from-layer="57" from-port="2" to-layer="69" to-port="0" />
		<edge from-layer="57" from-port="2" to-layer="62" to-port="0" />
		<edge from-layer="57" from-port="2" to-layer="58" to-port="0" />
		<edge from-layer="58" from-port="2" to-layer="72" to-port="0" />
		<edge from-layer="59" from-port="0" to-layer="62" to-port="2" />
		<edge from-layer="60" from-port="0" to-layer="62" to-port="3" />
		<edge from-layer="61" from-port="0" to-layer="62" to-port="4" />
		<edge from-layer="62" from-port="5" to-layer="65" to-port="0" />
		<edge from-layer="63" from-port="0" to-layer="64" to-port="0" />
		<edge from-layer="64" from-port="1" to-layer="65" to-port="1" />
		<edge from-layer="65" from-port="2" to-layer="70" to-port="0" />
		<edge from-layer="66" from-port="0" to-layer="69" to-port="1" />
		<edge from-layer="67" from-port="0" to-layer="69" to-port="3" />
		<edge from-layer="68" from-port="0" to-layer="69" to-port="4" />
		<edge from-layer="69" from-port="5" to-layer="70" to-port="1" />
		<edge from-layer="70" from-port="2" to-layer="71" to-port="0" />
		<edge from-layer="71" from-port="2" to-layer="72" to-port="1" />
		<edge from-layer="72" from-port="2" to-layer="74" to-port="0" />
		<edge from-layer="73" from-port="0" to-layer="74" to-port="1" />
		<edge from-layer="74" from-port="2" to-layer="78" to-port="1" />
		<edge from-layer="75" from-port="2" to-layer="77" to-port="0" />
		<edge from-layer="76" from-port="0" to-layer="77" to-port="1" />
		<edge from-layer="77" from-port="2" to-layer="78" to-port="2" />
		<edge from-layer="78" from-port="4" to-layer="80" to-port="0" />
		<edge from-layer="79" from-port="0" to-layer="80" to-port="1" />
		<edge from-layer="80" from-port="2" to-layer="82" to-port="0" />
		<edge from-layer="81" from-port="0" to-layer="82" to-port="1" />
		<edge from-layer="82" from-port="2" to-layer="88" to-port="0" />
		<edge from-layer="83" from-port="0" to-layer="84" to-port="0" />
		<edge from-layer="84" from-port="1" to-layer="86" to-port="0" />
		<edge from-layer="85" from-port="0" to-layer="86" to-port="1" />
		<edge from-layer="86" from-port="2" to-layer="87" to-port="0" />
		<edge from-layer="87" from-port="1" to-layer="88" to-port="1" />
		<edge from-layer="88" from-port="2" to-layer="91" to-port="0" />
		<edge from-layer="89" from-port="0" to-layer="90" to-port="0" />
		<edge from-layer="90" from-port="1" to-layer="91" to-port="1" />
		<edge from-layer="91" from-port="2" to-layer="92" to-port="1" />
		<edge from-layer="92" from-port="2" to-layer="94" to-port="0" />
		<edge from-layer="92" from-port="2" to-layer="118" to-port="0" />
		<edge from-layer="93" from-port="0" to-layer="94" to-port="1" />
		<edge from-layer="94" from-port="2" to-layer="96" to-port="0" />
		<edge from-layer="95" from-port="0" to-layer="96" to-port="1" />
		<edge from-layer="96" from-port="2" to-layer="98" to-port="0" />
		<edge from-layer="97" from-port="0" to-layer="98" to-port="1" />
		<edge from-layer="98" from-port="2" to-layer="104" to-port="0" />
		<edge from-layer="99" from-port="0" to-layer="100" to-port="0" />
		<edge from-layer="100" from-port="1" to-layer="102" to-port="0" />
		<edge from-layer="101" from-port="0" to-layer="102" to-port="1" />
		<edge from-layer="102" from-port="2" to-layer="103" to-port="0" />
		<edge from-layer="103" from-port="1" to-layer="104" to-port="1" />
		<edge from-layer="104" from-port="2" to-layer="107" to-port="0" />
		<edge from-layer="105" from-port="0" to-layer="106" to-port="0" />
		<edge from-layer="106" from-port="1" to-layer="107" to-port="1" />
		<edge from-layer="107" from-port="2" to-layer="108" to-port="0" />
		<edge from-layer="108" from-port="1" to-layer="114" to-port="0" />
		<edge from-layer="109" from-port="0" to-layer="110" to-port="0" />
		<edge from-layer="110" from-port="1" to-layer="112" to-port="0" />
		<edge from-layer="111" from-port="0" to-layer="112" to-port="1" />
		<edge from-layer="112" from-port="2" to-layer="113" to-port="0" />
		<edge from-layer="113" from-port="1" to-layer="114" to-port="1" />
		<edge from-layer="114" from-port="2" to-layer="117" to-port="0" />
		<edge from-layer="115" from-port="0" to-layer="116" to-port="0" />
		<edge from-layer="116" from-port="1" to-layer="117" to-port="1" />
		<edge from-layer="117" from-port="2" to-layer="118" to-port="1" />
		<edge from-layer="118" from-port="2" to-layer="193" to-port="0" />
		<edge from-layer="118" from-port="2" to-layer="120" to-port="0" />
		<edge from-layer="119" from-port="0" to-layer="120" to-port="1" />
		<edge from-layer="120" from-port="2" to-layer="122" to-port="0" />
		<edge from-layer="121" from-port="0" to-layer="122" to-port="1" />
		<edge from-layer="122" from-port="2" to-layer="124" to-port="0" />
		<edge from-layer="123" from-port="0" to-layer="124" to-port="1" />
		<edge from-layer="124" from-port="2" to-layer="130" to-port="0" />
		<edge from-layer="125" from-port="0" to-layer="126" to-port="0" />
		<edge from-layer="126" from-port="1" to-layer="128" to-port="0" />
		<edge from-layer="127" from-port="0" to-layer="128" to-port="1" />
		<edge from-layer="128" from-port="2" to-layer="129" to-port="0" />
		<edge from-layer="129" from-port="1" to-layer="130" to-port="1" />
		<edge from-layer="130" from-port="2" to-layer="133" to-port="0" />
		<edge from-layer="131" from-port="0" to-layer="132" to-port="0" />
		<edge from-layer="132" from-port="1" to-layer="133" to-port="1" />
		<edge from-layer="133" from-port="2" to-layer="135" to-port="0" />
		<edge from-layer="134" from-port="0" to-layer="135" to-port="1" />
		<edge from-layer="135" from-port="2" to-layer="137" to-port="0" />
		<edge from-layer="136" from-port="0" to-layer="137" to-port="1" />
		<edge from-layer="137" from-port="2" to-layer="139" to-port="0" />
		<edge from-layer="138" from-port="0" to-layer="176" to-port="1" />
		<edge from-layer="138" from-port="0" to-layer="139" to-port="1" />
		<edge from-layer="138" from-port="0" to-layer="140" to-port="1" />
		<edge from-layer="138" from-port="0" to-layer="158" to-port="1" />
		<edge from-layer="139" from-port="4" to-layer="176" to-port="0" />
		<edge from-layer="139" from-port="2" to-layer="140" to-port="0" />
		<edge from-layer="139" from-port="3" to-layer="158" to-port="0" />
		<edge from-layer="140" from-port="2" to-layer="141" to-port="0" />
		<edge from-layer="140" from-port="2" to-layer="145" to-port="0" />
		<edge from-layer="140" from-port="2" to-layer="152" to-port="0" />
		<edge from-layer="141" from-port="2" to-layer="155" to-port="0" />
		<edge from-layer="142" from-port="0" to-layer="145" to-port="2" />
		<edge from-layer="143" from-port="0" to-layer="145" to-port="3" />
		<edge from-layer="144" from-port="0" to-layer="145" to-port="4" />
		<edge from-layer="145" from-port="5" to-layer="148" to-port="0" />
		<edge from-layer="146" from-port="0" to-layer="147" to-port="0" />
		<edge from-layer="147" from-port="1" to-layer="148" to-port="1" />
		<edge from-layer="148" from-port="2" to-layer="153" to-port="0" />
		<edge from-layer="149" from-port="0" to-layer="152" to-port="1" />
		<edge from-layer="150" from-port="0" to-layer="152" to-port="3" />
		<edge from-layer="151" from-port="0" to-layer="152" to-port="4" />
		<edge from-layer="152" from-port="5" to-layer="153" to-port="1" />
		<edge from-layer="153" from-port="2" to-layer="154" to-port="0" />
		<edge from-layer="154" from-port="2" to-layer="155" to-port="1" />
		<edge from-layer="155" from-port="2" to-layer="157" to-port="0" />
		<edge from-layer="156" from-port="0" to-layer="157" to-port="1" />
		<edge from-layer="157" from-port="2" to-layer="179" to-port="0" />
		<edge from-layer="158" from-port="2" to-layer="163" to-port="0" />
		<edge from-layer="158" from-port="2" to-layer="170" to-port="0" />
		<edge from-layer="158" from-port="2" to-layer="159" to-port="0" />
		<edge from-layer="159" from-port="2" to-layer="173" to-port="0" />
		<edge from-layer="160" from-port="0" to-layer="163" to-port="2" />
		<edge from-layer="161" from-port="0" to-layer="163" to-port="3" />
		<edge from-layer="162" from-port="0" to-layer="163" to-port="4" />
		<edge from-layer="163" from-port="5" to-layer="166" to-port="0" />
		<edge from-layer="164" from-port="0" to-layer="165" to-port="0" />
		<edge from-layer="165" from-port="1" to-layer="166" to-port="1" />
		<edge from-layer="166" from-port="2" to-layer="171" to-port="0" />
		<edge from-layer="167" from-port="0" to-layer="170" to-port="1" />
		<edge from-layer="168" from-port="0" to-layer="170" to-port="3" />
		<edge from-layer="169" from-port="0" to-layer="170" to-port="4" />
		<edge from-layer="170" from-port="5" to-layer="171" to-port="1" />
		<edge from-layer="171" from-port="2" to-layer="172" to-port="0" />
		<edge from-layer="172" from-port="2" to-layer="173" to-port="1" />
		<edge from-layer="173" from-port="2" to-layer="175" to-port="0" />
		<edge from-layer="174" from-port="0" to-layer="175" to-port="1" />
		<edge from-layer="175" from-port="2" to-layer="179" to-port="1" />
		<edge from-layer="176" from-port="2" to-layer="178" to-port="0" />
		<edge from-layer="177" from-port="0" to-layer="178" to-port="1" />
		<edge from-layer="178" from-port="2" to-layer="179" to-port="2" />
		<edge from-layer="179" from-port="4" to-layer="181" to-port="0" />
		<edge from-layer="180" from-port="0" to-layer="181" to-port="1" />
		<edge from-layer="181" from-port="2" to-layer="183" to-port="0" />
		<edge from-layer="182" from-port="0" to-layer="183" to-port="1" />
		<edge from-layer="183" from-port="2" to-layer="189" to-port="0" />
		<edge from-layer="184" from-port="0" to-layer="185" to-port="0" />
		<edge from-layer="185" from-port="1" to-layer="187" to-port="0" />
		<edge from-layer="186" from-port="0" to-layer="187" to-port="1" />
		<edge from-layer="187" from-port="2" to-layer="188" to-port="0" />
		<edge from-layer="188" from-port="1" to-layer="189" to-port="1" />
		<edge from-layer="189" from-port="2" to-layer="192" to-port="0" />
		<edge from-layer="190" from-port="0" to-layer="191" to-port="0" />
		<edge from-layer="191" from-port="1" to-layer="192" to-port="1" />
		<edge from-layer="192" from-port="2" to-layer="193" to-port="1" />
		<edge from-layer="193" from-port="2" to-layer="219" to-port="0" />
		<edge from-layer="193" from-port="2" to-layer="195" to-port="0" />
		<edge from-layer="194" from-port="0" to-layer="195" to-port="1" />
		<edge from-layer="195" from-port="2" to-layer="197" to-port="0" />
		<edge from-layer="196" from-port="0" to-layer="197" to-port="1" />
		<edge from-layer="197" from-port="2" to-layer="199" to-port="0" />
		<edge from-layer="198" from-port="0" to-layer="199" to-port="1" />
		<edge from-layer="199" from-port="2" to-layer="205" to-port="0" />
		<edge from-layer="200" from-port="0" to-layer="201" to-port="0" />
		<edge from-layer="201" from-port="1" to-layer="203" to-port="0" />
		<edge from-layer="202" from-port="0" to-layer="203" to-port="1" />
		<edge from-layer="203" from-port="2" to-layer="204" to-port="0" />
		<edge from-layer="204" from-port="1" to-layer="205" to-port="1" />
		<edge from-layer="205" from-port="2" to-layer="208" to-port="0" />
		<edge from-layer="206" from-port="0" to-layer="207" to-port="0" />
		<edge from-layer="207" from-port="1" to-layer="208" to-port="1" />
		<edge from-layer="208" from-port="2" to-layer="209" to-port="0" />
		<edge from-layer="209" from-port="1" to-layer="215" to-port="0" />
		<edge from-layer="210" from-port="0" to-layer="211" to-port="0" />
		<edge from-layer="211" from-port="1" to-layer="213" to-port="0" />
		<edge from-layer="212" from-port="0" to-layer="213" to-port="1" />
		<edge from-layer="213" from-port="2" to-layer="214" to-port="0" />
		<edge from-layer="214" from-port="1" to-layer="215" to-port="1" />
		<edge from-layer="215" from-port="2" to-layer="218" to-port="0" />
		<edge from-layer="216" from-port="0" to-layer="217" to-port="0" />
		<edge from-layer="217" from-port="1" to-layer="218" to-port="1" />
		<edge from-layer="218" from-port="2" to-layer="219" to-port="1" />
		<edge from-layer="219" from-port="2" to-layer="221" to-port="0" />
		<edge from-layer="219" from-port="2" to-layer="294" to-port="0" />
		<edge from-layer="220" from-port="0" to-layer="221" to-port="1" />
		<edge from-layer="221" from-port="2" to-layer="223" to-port="0" />
		<edge from-layer="222" from-port="0" to-layer="223" to-port="1" />
		<edge from-layer="223" from-port="2" to-layer="225" to-port="0" />
		<edge from-layer="224" from-port="0" to-layer="225" to-port="1" />
		<edge from-layer="225" from-port="2" to-layer="231" to-port="0" />
		<edge from-layer="226" from-port="0" to-layer="227" to-port="0" />
		<edge from-layer="227" from-port="1" to-layer="229" to-port="0" />
		<edge from-layer="228" from-port="0" to-layer="229" to-port="1" />
		<edge from-layer="229" from-port="2" to-layer="230" to-port="0" />
		<edge from-layer="230" from-port="1" to-layer="231" to-port="1" />
		<edge from-layer="231" from-port="2" to-layer="234" to-port="0" />
		<edge from-layer="232" from-port="0" to-layer="233" to-port="0" />
		<edge from-layer="233" from-port="1" to-layer="234" to-port="1" />
		<edge from-layer="234" from-port="2" to-layer="236" to-port="0" />
		<edge from-layer="235" from-port="0" to-layer="236" to-port="1" />
		<edge from-layer="236" from-port="2" to-layer="238" to-port="0" />
		<edge from-layer="237" from-port="0" to-layer="238" to-port="1" />
		<edge from-layer="238" from-port="2" to-layer="240" to-port="0" />
		<edge from-layer="239" from-port="0" to-layer="277" to-port="1" />
		<edge from-layer="239" from-port="0" to-layer="241" to-port="1" />
		<edge from-layer="239" from-port="0" to-layer="259" to-port="1" />
		<edge from-layer="239" from-port="0" to-layer="240" to-port="1" />
		<edge from-layer="240" from-port="3" to-layer="259" to-port="0" />
		<edge from-layer="240" from-port="4" to-layer="277" to-port="0" />
		<edge from-layer="240" from-port="2" to-layer="241" to-port="0" />
		<edge from-layer="241" from-port="2" to-layer="246" to-port="0" />
		<edge from-layer="241" from-port="2" to-layer="242" to-port="0" />
		<edge from-layer="241" from-port="2" to-layer="253" to-port="0" />
		<edge from-layer="242" from-port="2" to-layer="256" to-port="0" />
		<edge from-layer="243" from-port="0" to-layer="246" to-port="2" />
		<edge from-layer="244" from-port="0" to-layer="246" to-port="3" />
		<edge from-layer="245" from-port="0" to-layer="246" to-port="4" />
		<edge from-layer="246" from-port="5" to-layer="249" to-port="0" />
		<edge from-layer="247" from-port="0" to-layer="248" to-port="0" />
		<edge from-layer="248" from-port="1" to-layer="249" to-port="1" />
		<edge from-layer="249" from-port="2" to-layer="254" to-port="0" />
		<edge from-layer="250" from-port="0" to-layer="253" to-port="1" />
		<edge from-layer="251" from-port="0" to-layer="253" to-port="3" />
		<edge from-layer="252" from-port="0" to-layer="253" to-port="4" />
		<edge from-layer="253" from-port="5" to-layer="254" to-port="1" />
		<edge from-layer="254" from-port="2" to-layer="255" to-port="0" />
		<edge from-layer="255" from-port="2" to-layer="256" to-port="1" />
		<edge from-layer="256" from-port="2" to-layer="258" to-port="0" />
		<edge from-layer="257" from-port="0" to-layer="258" to-port="1" />
		<edge from-layer="258" from-port="2" to-layer="280" to-port="0" />
		<edge from-layer="259" from-port="2" to-layer="271" to-port="0" />
		<edge from-layer="259" from-port="2" to-layer="260" to-port="0" />
		<edge from-layer="259" from-port="2" to-layer="264" to-port="0" />
		<edge from-layer="260" from-port="2" to-layer="274" to-port="0" />
		<edge from-layer="261" from-port="0" to-layer="264" to-port="2" />
		<edge from-layer="262" from-port="0" to-layer="264" to-port="3" />
		<edge from-layer="263" from-port="0" to-layer="264" to-port="4" />
		<edge from-layer="264" from-port="5" to-layer="267" to-port="0" />
		<edge from-layer="265" from-port="0" to-layer="266" to-port="0" />
		<edge from-layer="266" from-port="1" to-layer="267" to-port="1" />
		<edge from-layer="267" from-port="2" to-layer="272" to-port="0" />
		<edge from-layer="268" from-port="0" to-layer="271" to-port="1" />
		<edge from-layer="269" from-port="0" to-layer="271" to-port="3" />
		<edge from-layer="270" from-port="0" to-layer="271" to-port="4" />
		<edge from-layer="271" from-port="5" to-layer="272" to-port="1" />
		<edge from-layer="272" from-port="2" to-layer="273" to-port="0" />
		<edge from-layer="273" from-port="2" to-layer="274" to-port="1" />
		<edge from-layer="274" from-port="2" to-layer="276" to-port="0" />
		<edge from-layer="275" from-port="0" to-layer="276" to-port="1" />
		<edge from-layer="276" from-port="2" to-layer="280" to-port="1" />
		<edge from-layer="277" from-port="2" to-layer="279" to-port="0" />
		<edge from-layer="278" from-port="0" to-layer="279" to-port="1" />
		<edge from-layer="279" from-port="2" to-layer="280" to-port="2" />
		<edge from-layer="280" from-port="4" to-layer="282" to-port="0" />
		<edge from-layer="281" from-port="0" to-layer="282" to-port="1" />
		<edge from-layer="282" from-port="2" to-layer="284" to-port="0" />
		<edge from-layer="283" from-port="0" to-layer="284" to-port="1" />
		<edge from-layer="284" from-port="2" to-layer="290" to-port="0" />
		<edge from-layer="285" from-port="0" to-layer="286" to-port="0" />
		<edge from-layer="286" from-port="1" to-layer="288" to-port="0" />
		<edge from-layer="287" from-port="0" to-layer="288" to-port="1" />
		<edge from-layer="288" from-port="2" to-layer="289" to-port="0" />
		<edge from-layer="289" from-port="1" to-layer="290" to-port="1" />
		<edge from-layer="290" from-port="2" to-layer="293" to-port="0" />
		<edge from-layer="291" from-port="0" to-layer="292" to-port="0" />
		<edge from-layer="292" from-port="1" to-layer="293" to-port="1" />
		<edge from-layer="293" from-port="2" to-layer="294" to-port="1" />
		<edge from-layer="294" from-port="2" to-layer="296" to-port="0" />
		<edge from-layer="294" from-port="2" to-layer="320" to-port="0" />
		<edge from-layer="295" from-port="0" to-layer="296" to-port="1" />
		<edge from-layer="296" from-port="2" to-layer="298" to-port="0" />
		<edge from-layer="297" from-port="0" to-layer="298" to-port="1" />
		<edge from-layer="298" from-port="2" to-layer="300" to-port="0" />
		<edge from-layer="299" from-port="0" to-layer="300" to-port="1" />
		<edge from-layer="300" from-port="2" to-layer="306" to-port="0" />
		<edge from-layer="301" from-port="0" to-layer="302" to-port="0" />
		<edge from-layer="302" from-port="1" to-layer="304" to-port="0" />
		<edge from-layer="303" from-port="0" to-layer="304" to-port="1" />
		<edge from-layer="304" from-port="2" to-layer="305" to-port="0" />
		<edge from-layer="305" from-port="1" to-layer="306" to-port="1" />
		<edge from-layer="306" from-port="2" to-layer="309" to-port="0" />
		<edge from-layer="307" from-port="0" to-layer="308" to-port="0" />
		<edge from-layer="308" from-port="1" to-layer="309" to-port="1" />
		<edge from-layer="309" from-port="2" to-layer="310" to-port="0" />
		<edge from-layer="310" from-port="1" to-layer="316" to-port="0" />
		<edge from-layer="311" from-port="0" to-layer="312" to-port="0" />
		<edge from-layer="312" from-port="1" to-layer="314" to-port="0" />
		<edge from-layer="313" from-port="0" to-layer="314" to-port="1" />
		<edge from-layer="314" from-port="2" to-layer="315" to-port="0" />
		<edge from-layer="315" from-port="1" to-layer="316" to-port="1" />
		<edge from-layer="316" from-port="2" to-layer="319" to-port="0" />
		<edge from-layer="317" from-port="0" to-layer="318" to-port="0" />
		<edge from-layer="318" from-port="1" to-layer="319" to-port="1" />
		<edge from-layer="319" from-port="2" to-layer="320" to-port="1" />
		<edge from-layer="320" from-port="2" to-layer="322" to-port="0" />
		<edge from-layer="321" from-port="0" to-layer="322" to-port="1" />
		<edge from-layer="322" from-port="2" to-layer="324" to-port="0" />
		<edge from-layer="323" from-port="0" to-layer="324" to-port="1" />
		<edge from-layer="324" from-port="2" to-layer="326" to-port="0" />
		<edge from-layer="325" from-port="0" to-layer="326" to-port="1" />
		<edge from-layer="326" from-port="2" to-layer="328" to-port="0" />
		<edge from-layer="327" from-port="0" to-layer="328" to-port="1" />
		<edge from-layer="328" from-port="2" to-layer="334" to-port="0" />
		<edge from-layer="329" from-port="0" to-layer="330" to-port="0" />
		<edge from-layer="330" from-port="1" to-layer="332" to-port="0" />
		<edge from-layer="331" from-port="0" to-layer="332" to-port="1" />
		<edge from-layer="332" from-port="2" to-layer="333" to-port="0" />
		<edge from-layer="333" from-port="1" to-layer="334" to-port="1" />
		<edge from-layer="334" from-port="2" to-layer="337" to-port="0" />
		<edge from-layer="335" from-port="0" to-layer="336" to-port="0" />
		<edge from-layer="336" from-port="1" to-layer="337" to-port="1" />
		<edge from-layer="337" from-port="2" to-layer="338" to-port="0" />
		<edge from-layer="338" from-port="1" to-layer="344" to-port="0" />
		<edge from-layer="339" from-port="0" to-layer="340" to-port="0" />
		<edge from-layer="340" from-port="1" to-layer="342" to-port="0" />
		<edge from-layer="341" from-port="0" to-layer="342" to-port="1" />
		<edge from-layer="342" from-port="2" to-layer="343" to-port="0" />
		<edge from-layer="343" from-port="1" to-layer="344" to-port="1" />
		<edge from-layer="344" from-port="2" to-layer="347" to-port="0" />
		<edge from-layer="345" from-port="0" to-layer="346" to-port="0" />
		<edge from-layer="346" from-port="1" to-layer="347" to-port="1" />
		<edge from-layer="347" from-port="2" to-layer="348" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.4.1-22982-e213a147257-releases/2026/4" />
		<Runtime_version value="2026.4.1-22982-e213a147257-releases/2026/4" />
		<conversion_parameters>
			<framework value="pytorch" />
			<is_python_object value="True" />
		</conversion_parameters>
		<nncf>
			<friendly_names_were_updated value="True" />
			<version value="3.4.0" />
			<weight_compression>
				<advanced_parameters value="{'statistics_path': None, 'lora_adapter_rank': 256, 'group_size_fallback_mode': 'error', 'min_adjusted_group_size': 32, 'awq_params': {'subset_size': 32, 'percent_to_apply': 0.002, 'alpha_min': 0.0, 'alpha_max': 1.0, 'steps': 100, 'prefer_data_aware_scaling': True}, 'scale_estimation_params': {'subset_size': 64, 'initial_steps': 5, 'scale_steps': 5, 'weight_penalty': -1.0}, 'gptq_params': {'damp_percent': 0.1, 'block_size': 128, 'subset_size': 128}, 'lora_correction_params': {'adapter_rank': 8, 'num_iterations': 3, 'apply_regularization': True, 'subset_size': 128, 'use_int8_adapters': True}, 'backend_params': {}, 'codebook': None, 'adaptive_codebook_params': {'value_type': 'f8e4m3', 'across_blocks': False, 'num_elements': 16}}" />
				<all_layers value="False" />
				<awq value="False" />
				<backup_mode value="int8_asym" />
				<compression_format value="dequantize" />
				<gptq value="False" />
				<group_size value="-1" />
				<ignored_scope value="[]" />
				<lora_correction value="False" />
				<mode value="int8_sym" />
				<ratio value="1.0" />
				<scale_estimation value="False" />
				<sensitivity_metric value="weight_quantization_error" />
			</weight_compression>
		</nncf>
		<optimum>
			<nncf_version value="3.4.0" />
			<optimum_intel_version value="2.2.0" />
			<optimum_version value="2.3.0" />
			<pytorch_version value="2.9.1" />
			<transformers_version value="5.2.0" />
		</optimum>
	</rt_info>
</net>
